package mote.bake;

import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The situation that an effect is baked or rendered in.
 *
 * @param scenario the id of one to play instead of the effect; null for none
 * @param speed how fast a lone effect flies along X, in metres a second, with the camera following it
 */
public record Staging(Use stage, @Nullable Integer scenario, float speed) {
    public static final Staging NONE = new Staging(Use.NONE, null, 0);

    /** What becomes of the stage. */
    public enum Use {
        NONE,
        /** Effects attach to it and collide with it, and are drawn whole. */
        HIDDEN,
        /** It also hides what is behind it, and stays transparent. */
        HOLDOUT,
        /** It is drawn, as in the editor. A bake takes this as a holdout. */
        VISIBLE
    }

    /** Returns where the effect and the camera have flown to by a time. */
    public Vec3 flownBy(double seconds) {
        return scenario == null ? new Vec3((float) (speed * seconds), 0, 0) : Vec3.ZERO;
    }
}
