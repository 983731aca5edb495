package mote.module.visual;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.spi.Appearance;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(
        name = "SmoothColorShift",
        help = "Blends through a palette. A particle's phase starts it that many colours in.",
        formula = "RGBA times the colours blended at `age·speed + phase`.")
public record PaletteBlend(
        @Property(help = "The palette.", initial = "[[1, 1, 1, 1], [1, 0.4, 0.05, 1], [0.3, 0.02, 0, 0]]")
        List<Rgba> colors,

        @Property(help = "Colours a second.", unit = "1/s", initial = "2")
        float speed,

        @Property(help = "Start again after the last colour, instead of keeping it.")
        boolean cyclic)
        implements VisualBehavior, ColorReplacingBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        float[][] palette = AttributeTypes.packAll(AttributeTypes.COLOR, colors);
        if (palette.length < 2) {
            return new PaletteSteps(colors, speed, cyclic).compile(setup);
        }
        // It ends with the colour that follows the last.
        float[] entries = new float[4 * (palette.length + 1)];
        for (int entry = 0; entry <= palette.length; entry++) {
            System.arraycopy(
                    palette[PaletteSteps.paletteIndex(entry, palette.length, cyclic)], 0, entries, 4 * entry, 4);
        }
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        return particles -> blend(particles, liveSpeed.get(particles), entries);
    }

    private void blend(Appearance particles, float speed, float[] entries) {
        float[] age = particles.age();
        float[] phase = particles.phase();
        float[] red = particles.color().x();
        float[] green = particles.color().y();
        float[] blue = particles.color().z();
        float[] alpha = particles.color().w();
        int size = entries.length / 4 - 1;
        for (int i = particles.start(), end = particles.end(); i < end; i++) {
            float position = age[i] * speed + phase[i];
            int whole = (int) position;
            // Both ways give the same, but the first needs one conversion instead of two, and no tests.
            boolean isOrdinary = position >= 0 && position < 0x1p23f;
            int at = 4 * PaletteSteps.paletteIndex(isOrdinary ? whole : FloatMath.unsigned(position), size, cyclic);
            float fraction = isOrdinary ? position - whole : FloatMath.fraction(position);
            red[i] = FloatMath.mix(entries[at], entries[at + 4], fraction);
            green[i] = FloatMath.mix(entries[at + 1], entries[at + 5], fraction);
            blue[i] = FloatMath.mix(entries[at + 2], entries[at + 6], fraction);
            alpha[i] = FloatMath.mix(entries[at + 3], entries[at + 7], fraction);
        }
    }

    @Override
    public void write(GlslSnippet glsl) {
        PaletteSteps.writePalette(glsl, colors, cyclic).let("speed", speed).code("""
            if (size > 0u) {
                float place = p.age * speed + p.phase;
                uint entry = fitted(truncated(place), size, cyclic);
                p.color *= mix(entryAt(palette, entry), entryAt(palette, fitted(entry + 1u, size, cyclic)), place - trunc(place));
            }
            """);
    }
}
