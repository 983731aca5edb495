package mote.visual;

import java.util.List;
import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Attributes;
import mote.math.Floats;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(help = "Blends through a palette. A particle's phase starts it that many colours in.")
public record SmoothColorShift(
        @Property(help = "The palette.", initial = "[[1, 1, 1, 1], [1, 0.4, 0.05, 1], [0.3, 0.02, 0, 0]]")
        List<Rgba> colors,

        @Property(help = "Colours a second.", unit = "1/s", initial = "2")
        float speed,

        @Property(help = "Start again after the last colour, instead of keeping it.")
        boolean cyclic)
        implements VisualBehavior, Repainting, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        float[][] palette = Attributes.packAll(Attributes.COLOR, colors);
        if (palette.length < 2) {
            return new ColorShift(colors, speed, cyclic).compile(setup);
        }
        return particles -> {
            for (int i = particles.start(); i < particles.end(); i++) {
                float place = particles.age()[i] * speed + particles.phase()[i];
                int entry = ColorShift.fit(Floats.unsigned(place), palette.length, cyclic);
                int next = ColorShift.fit(entry + 1L, palette.length, cyclic);
                Attributes.COLOR.mix(palette[entry], palette[next], Floats.fraction(place), particles.color(), i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        ColorShift.writePalette(glsl, colors, cyclic).let("speed", speed).code("""
            if (size > 0u) {
                float place = p.age * speed + p.phase;
                uint entry = fitted(truncated(place), size, cyclic);
                p.color *= mix(entryAt(palette, entry), entryAt(palette, fitted(entry + 1u, size, cyclic)), place - trunc(place));
            }
            """);
    }
}
