package mote.module.shape.random;

import mote.base.math.Directions;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.spi.Dice;
import mote.spi.SpawnShape;

/** Functions that the round shapes share. */
final class RoundShapeMath {
    private RoundShapeMath() {}

    /** Returns a random angle in radians, within an arc given in degrees. */
    static float bearing(float arc, Dice dice) {
        return dice.between(0, FloatMath.radians(Math.clamp(arc, 0, 360)));
    }

    /**
     * Returns a kernel for a sphere from its top down to a height, given as a fraction of its radius: −1 is all of it.
     */
    static SpawnShape.Kernel ball(int stream, float radius, float lowest, Fill fill, float arc) {
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                Dice dice = births.dice(stream, i);
                float y = dice.between(1, lowest);
                Directions.around(bearing(arc, dice), FloatMath.sqrt(1 - y * y), y, normal, i);
                float reach = radius * fill.ofBall(dice);
                position.set(i, normal.x()[i] * reach, y * reach, normal.z()[i] * reach);
            }
        };
    }

    /** Declares {@code dice}, the {@code arc} in radians and {@code onSurface}. */
    static GlslSnippet write(GlslSnippet glsl, long seed, Fill fill, float arc) {
        return glsl.birthDice(seed)
                .let("arc", FloatMath.radians(Math.clamp(arc, 0, 360)))
                .let("onSurface", fill == Fill.SURFACE);
    }

    static void writeBall(GlslSnippet glsl, long seed, float radius, float lowest, Fill fill, float arc) {
        write(glsl, seed, fill, arc).let("radius", radius).let("lowest", lowest).code("""
            float y = between(random, 1.0, lowest);
            spawnInfo.normal = around(nextFloat(random) * arc, sqrt(1.0 - y * y), y);
            p.position = spawnInfo.normal * radius * (onSurface ? 1.0 : cubeRoot(nextFloat(random)));
            """);
    }
}
