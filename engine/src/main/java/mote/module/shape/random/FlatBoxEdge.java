package mote.module.shape.random;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.Dice;
import mote.spi.Setup;
import mote.spi.SpawnShape;

/** Evenly along the edge of a rectangle in the XY plane, facing outward. */
record FlatBoxEdge(float width, float height, long seed) implements SpawnShape, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        int stream = setup.randomStream(seed);
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                float along = random.between(0, width + height);
                float side = random.below(2) == 0 ? -1 : 1;
                if (along < width) {
                    position.set(i, along - width / 2, side * height / 2, 0);
                    normal.set(i, 0, side, 0);
                } else {
                    position.set(i, side * width / 2, along - width - height / 2, 0);
                    normal.set(i, side, 0, 0);
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.spawnRandom(seed).let("width", width).let("height", height).code("""
            float along = nextFloat(random) * (width + height);
            float side = below(random, 2u) == 0u ? -1.0 : 1.0;
            p.position.xy = along < width
                    ? vec2(along - width / 2.0, side * height / 2.0)
                    : vec2(side * width / 2.0, along - width - height / 2.0);
            spawnInfo.normal = unitAlong(along < width ? 1 : 0) * side;
            """);
    }
}
