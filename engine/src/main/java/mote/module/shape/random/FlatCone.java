package mote.module.shape.random;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.Dice;
import mote.spi.Setup;
import mote.spi.SpawnShape;

/**
 * Evenly over a cone's front view, or along its slanted edges.
 *
 * @param slope how far an edge leans out for each metre of height
 * @param left how far it reaches towards −X, as a fraction of its radius from 0 to 1
 */
record FlatCone(float base, float slope, float length, float left, FillMode fill, long seed)
        implements SpawnShape, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int stream = setup.randomStream(seed);
        float top = base + slope * length;
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                float height = random.between(0, 1);
                float across = random.between(0, 1);
                float outward = FloatMath.mix(-left, 1, across);
                if (fill == FillMode.SURFACE) {
                    outward = left > 0 && across < 0.5f ? -left : 1;
                } else if (top > base && height > 0) {
                    // The height below which that fraction of the area lies.
                    height *= (base + top) / (base + FloatMath.sqrt(FloatMath.mix(base * base, top * top, height)));
                }
                position.set(i, FloatMath.mix(base, top, height) * outward, height * length, 0);
                normal.set(i, slope * outward, 1, 0);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.spawnRandom(seed)
                .let("base", base)
                .let("lean", slope)
                .let("rise", length)
                .let("left", left)
                .let("onSurface", fill == FillMode.SURFACE)
                .code("""
                    float top = base + lean * rise;
                    float height = nextFloat(random);
                    float across = nextFloat(random);
                    float outward = mix(-left, 1.0, across);
                    if (onSurface) {
                        outward = left > 0.0 && across < 0.5 ? -left : 1.0;
                    } else if (top > base && height > 0.0) {
                        height *= (base + top) / (base + sqrt(mix(base * base, top * top, height)));
                    }
                    p.position = vec3(mix(base, top, height) * outward, height * rise, 0.0);
                    spawnInfo.normal = vec3(lean * outward, 1.0, 0.0);
                    """);
    }
}
