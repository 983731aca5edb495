package mote.base.math;

import mote.spi.Column;
import mote.spi.Dice;

/** Points and random directions about an axis. */
public final class DirectionMath {
    private DirectionMath() {}

    /** Writes the point at an angle about Y, which runs from +X towards −Z, at a radius and a height. */
    public static void around(float angle, float radius, float height, Column out, int index) {
        out.set(index, FloatMath.cos(angle) * radius, height, -FloatMath.sin(angle) * radius);
    }

    /** Tilts a unit vector in a random direction, uniformly over the spherical cap whose half-angle has this cosine. */
    public static void scatter(Column directions, int index, float cosineOfSpread, Dice random) {
        tilt(directions, index, random.between(1, cosineOfSpread), random.between(0, FloatMath.TWO_PI));
    }

    /** Tilts a unit vector by the angle whose cosine is {@code along}, towards an azimuth in radians. */
    public static void tilt(Column directions, int index, float along, float angle) {
        float x = directions.x()[index];
        float y = directions.y()[index];
        float z = directions.z()[index];

        float across = FloatMath.sqrt(Math.max(1 - along * along, 0));
        float u = FloatMath.cos(angle) * across;
        float v = FloatMath.sin(angle) * across;
        // The shortest rotation from the nearer pole, applied to (u, v). It has no singular direction.
        float pole = y < 0 ? -1 : 1;
        float bend = (u * x + v * z) / (pole + y);
        directions.set(
                index,
                u - bend * pole * x + along * x,
                -pole * (u * x + v * z) + along * y,
                v - bend * pole * z + along * z);
    }
}
