package mote.shape.random;

import mote.math.Directions;
import mote.math.Floats;
import mote.spi.Dice;
import mote.spi.SpawnShape;

/** What the round shapes share. */
final class Round {
    private Round() {}

    /** Radians, anywhere in an arc given in degrees. */
    static float bearing(float arc, Dice dice) {
        return dice.between(0, Floats.radians(Math.clamp(arc, 0, 360)));
    }

    /** A ball from its top down to a height, as a share of its radius: −1 is all of it. */
    static SpawnShape.Kernel ball(int stream, float radius, float lowest, Fill fill, float arc) {
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                Dice dice = births.dice(stream, i);
                float y = dice.between(1, lowest);
                Directions.around(bearing(arc, dice), Floats.sqrt(1 - y * y), y, normal, i);
                float reach = radius * fill.ofBall(dice);
                position.set(i, normal.x()[i] * reach, y * reach, normal.z()[i] * reach);
            }
        };
    }
}
