package mote.draw;

import mote.spi.Vec3;

/**
 * The light that a game's scene gives to lit particles. Colours are linear, and are what a white surface would show.
 *
 * @param toSun the direction towards the sun, of any length
 * @param sky the ambient light on a surface that faces up
 * @param ground the same for one that faces down
 */
public record SceneLight(Vec3 toSun, Vec3 sun, Vec3 sky, Vec3 ground) {
    /** A white sun high over the right shoulder, under which a surface that faces it shows about its own colour. */
    public static final SceneLight DEFAULT = new SceneLight(
            new Vec3(2, 6, 3), new Vec3(0.7f, 0.7f, 0.7f), new Vec3(0.3f, 0.3f, 0.3f), new Vec3(0.1f, 0.1f, 0.1f));
}
