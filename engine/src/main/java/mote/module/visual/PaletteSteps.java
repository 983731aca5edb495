package mote.module.visual;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveList;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Setup;
import mote.spi.VisualBehavior;

@ModuleType(
        name = "ColorShift",
        help = "Steps through a palette. A particle's phase skips that many colours.",
        formula = "RGBA times `colors[⌊age·speed + ⌊phase⌋⌋]`, wrapped if cyclic and otherwise clamped.")
public record PaletteSteps(
        @Property(help = "The palette.", initial = "[[1, 0.1, 0.1, 1], [0.1, 1, 0.1, 1], [0.1, 0.1, 1, 1]]")
        List<Rgba> colors,

        @Property(help = "Colours a second.", unit = "1/s", initial = "2")
        float speed,

        @Property(help = "Start again after the last colour, instead of keeping it.", initial = "true")
        boolean cyclic)
        implements VisualBehavior, ColorReplacingBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        LiveList livePalette = LiveList.of(setup, colors, AttributeTypes.COLOR);
        if (colors.isEmpty()) {
            return block -> {};
        }
        return particles -> {
            float speed = liveSpeed.get(particles);
            float[][] palette = livePalette.get(particles);
            for (int i = particles.start(); i < particles.end(); i++) {
                long entry = FloatMath.unsigned(particles.age()[i] * speed
                        + (float) FloatMath.unsigned(particles.phase()[i]));
                ColumnMath.set(particles.color(), i, palette[paletteIndex(entry, palette.length, cyclic)]);
            }
        };
    }

    static int paletteIndex(long entry, int size, boolean cyclic) {
        return cyclic ? Integer.remainderUnsigned((int) entry, size) : (int) Math.min(entry, size - 1);
    }

    @Override
    public void write(GlslSnippet glsl) {
        writePalette(glsl, colors, cyclic).let("speed", speed).code("""
            if (size > 0u) {
                p.color *= entryAt(palette, fitted(truncated(p.age * speed + float(truncated(p.phase))), size, cyclic));
            }
            """);
    }

    /** Declares {@code palette}, {@code size} and {@code cyclic}, and {@link #paletteIndex} as {@code fitted}. */
    static GlslSnippet writePalette(GlslSnippet glsl, List<Rgba> colors, boolean cyclic) {
        return glsl.list("palette", AttributeTypes.packAll(AttributeTypes.COLOR, colors))
                .let("cyclic", cyclic)
                .code("uint size = entries(palette);")
                .require("""
                    uint fitted(uint entry, uint size, bool cyclic) {
                        return cyclic ? entry % size : min(entry, size - 1u);
                    }
                    """);
    }
}
