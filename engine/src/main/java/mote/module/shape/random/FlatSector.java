package mote.module.shape.random;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.Dice;
import mote.spi.Setup;
import mote.spi.SpawnShape;

/** Evenly over part of a band in the XY plane, or along its two rims. Angles are radians anticlockwise from +X. */
record FlatSector(float inner, float outer, float from, float to, FillMode fill, long seed)
        implements SpawnShape, GpuModule {
    /** Returns the front view of a sphere or of its upper half, cut to an arc in degrees about Y. */
    static FlatSector ofSphere(float radius, boolean upperHalf, float arc, FillMode fill, long seed) {
        float quarter = FloatMath.TWO_PI / 4;
        float from = upperHalf ? 0 : -quarter;
        return new FlatSector(0, radius, from, arc > 90 ? 2 * quarter - from : quarter, fill, seed);
    }

    @Override
    public Kernel compile(Setup setup) {
        int stream = setup.randomStream(seed);
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                float angle = random.between(from, to);
                float fraction = random.between(0, 1);
                float distance = fill == FillMode.SURFACE
                        ? (fraction * (inner + outer) < inner ? inner : outer)
                        : FloatMath.sqrt(FloatMath.mix(inner * inner, outer * outer, fraction));
                normal.set(i, FloatMath.cos(angle), FloatMath.sin(angle), 0);
                position.set(i, normal.x()[i] * distance, normal.y()[i] * distance, 0);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.spawnRandom(seed)
                .let("inner", inner)
                .let("outer", outer)
                .let("from", from)
                .let("to", to)
                .let("onSurface", fill == FillMode.SURFACE)
                .code("""
                    float angle = reduced(between(random, from, to));
                    float fraction = nextFloat(random);
                    spawnInfo.normal = vec3(cos(angle), sin(angle), 0.0);
                    p.position = spawnInfo.normal * (onSurface
                            ? (fraction * (inner + outer) < inner ? inner : outer)
                            : sqrt(mix(inner * inner, outer * outer, fraction)));
                    """);
    }
}
