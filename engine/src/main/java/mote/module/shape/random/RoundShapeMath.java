package mote.module.shape.random;

import mote.base.math.DirectionMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.live.LiveNumber;
import mote.spi.Dice;
import mote.spi.SpawnShape;

/** Functions that the round shapes share. */
final class RoundShapeMath {
    private RoundShapeMath() {}

    /** Returns a random angle in radians, within an arc given in degrees. */
    static float azimuth(float arc, Dice random) {
        return random.between(0, FloatMath.radians(Math.clamp(arc, 0, 360)));
    }

    /**
     * Returns a kernel for a sphere from its top down to a height, given as a fraction of its radius: −1 is all of it.
     */
    static SpawnShape.Kernel sphere(
            int stream, LiveNumber liveRadius, float lowest, FillMode fill, LiveNumber liveArc) {
        return (births, position, normal) -> {
            float radius = liveRadius.get(births);
            float arc = liveArc.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                float y = random.between(1, lowest);
                DirectionMath.around(azimuth(arc, random), FloatMath.sqrt(1 - y * y), y, normal, i);
                float distance = radius * fill.sampleSphere(random);
                position.set(i, normal.x()[i] * distance, y * distance, normal.z()[i] * distance);
            }
        };
    }

    /** Declares {@code dice}, the {@code arc} in radians and {@code onSurface}. */
    static GlslSnippet write(GlslSnippet glsl, long seed, FillMode fill, float arc) {
        return glsl.spawnRandom(seed)
                .let("arc", FloatMath.radians(Math.clamp(arc, 0, 360)))
                .let("onSurface", fill == FillMode.SURFACE);
    }

    static void writeSphere(GlslSnippet glsl, long seed, float radius, float lowest, FillMode fill, float arc) {
        write(glsl, seed, fill, arc).let("radius", radius).let("lowest", lowest).code("""
            float y = between(random, 1.0, lowest);
            spawnInfo.normal = around(nextFloat(random) * arc, sqrt(1.0 - y * y), y);
            p.position = spawnInfo.normal * radius * (onSurface ? 1.0 : cubeRoot(nextFloat(random)));
            """);
    }
}
