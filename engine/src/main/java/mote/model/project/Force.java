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
        Curve strengthOverLife) {

    /** How the field's vector is applied. The same downward field can be gravity, a launch or a conveyor. */
    public enum Mode {
        ACCELERATION,
        IMPULSE,
        VELOCITY
    }
}
