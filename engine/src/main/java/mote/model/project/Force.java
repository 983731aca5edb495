package mote.model.project;

import mote.kernel.curve.Curve;
import mote.kernel.schema.Inline;
import mote.kernel.schema.MoteOnly;
import mote.spi.ForceField;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** A force field, and how a {@code mote} emitter applies it. A {@code confetti} emitter only ever accelerates. */
public record Force(
        @Inline ForceField field,

        @MoteOnly
        @Property(
                label = "Apply as",
                help =
                        "Accelerate all the time, kick once at birth, or carry along at a velocity that does not build up.")
        Mode applyMode,

        @MoteOnly @Property(help = "Multiplies the force, from a particle's birth to its death.") @Nullable
        Curve strengthOverLife) {

    /** What the field's vector is taken as. The same downward field is gravity, a launch or a conveyor. */
    public enum Mode {
        ACCELERATION,
        IMPULSE,
        VELOCITY
    }
}
