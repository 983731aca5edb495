package mote.model.project;

import mote.kernel.curve.Curve;
import mote.kernel.schema.InlineInJson;
import mote.kernel.schema.MoteOnly;
import mote.spi.ForceField;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** A force field, and how a {@code mote} emitter applies it. A {@code confetti} emitter only ever accelerates. */
public record Force(
        @InlineInJson ForceField field,

        @MoteOnly
        @Property(
                label = "Apply as",
                help =
                        "As a continuous acceleration, as one impulse when a particle is spawned, or as a velocity that does not accumulate.")
        Mode applyMode,

        @MoteOnly @Property(help = "Multiplies the force over a particle's lifetime.") @Nullable
        Curve strengthOverLife,

        @MoteOnly
        @Property(
                label = "Relative to",
                help =
                        "What its positions and directions are relative to. Automatic follows the effect, except that gravity and wind keep the world's directions, and a target that the game sets is a point in the world.")
        Space relativeTo) {

    /** Returns an acceleration with no curve. */
    public static Force of(ForceField field) {
        return new Force(field, Mode.ACCELERATION, null, Space.AUTOMATIC);
    }

    /**
     * What a force's positions and directions are relative to. For an emitter in local space, the effect's is the
     * emitter's.
     */
    public enum Space {
        AUTOMATIC,
        EFFECT,
        WORLD
    }

    /** How the field's vector is applied. The same downward field can be gravity, a launch or a conveyor. */
    public enum Mode {
        ACCELERATION,
        IMPULSE,
        VELOCITY
    }
}
