package mote.editor.playback;

import mote.app.EventSchedule;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What the preview does to its effect instance, in the place of a game.
 *
 * @param moves whether the motion preview is on, which swings the instance like a torch or a sword
 * @param detailLevel from 0
 * @param scenario the id of one to play instead of the effect, which then has no events and no motion preview
 * @param pointer where the pointer is in the world, for a scenario that follows it
 */
public record InstanceControls(
        EventSchedule events,
        boolean moves,
        int detailLevel,
        @Nullable Integer scenario,
        Vec3 pointer) {
    /** The motion is a figure of eight: half its length in metres, and its speed in radians a second. */
    private static final double RADIUS = 2;

    private static final double SPEED = 2.5;

    /** Returns where the instance is at a time. It stays in the plane of a 2D project. */
    public Vec3 positionAt(double seconds) {
        double along = RADIUS * StrictMath.sin(SPEED * seconds);
        return moves ? new Vec3((float) along, (float) (along * StrictMath.cos(SPEED * seconds) / 2), 0) : Vec3.ZERO;
    }
}
