package mote.compile;

import mote.crowd.Social;
import mote.curve.Curve;
import mote.curve.Factor;
import mote.force.Seek;
import mote.project.Force;
import mote.spi.ForceField;
import mote.spi.Setup;
import org.jspecify.annotations.Nullable;

/** A compiled force field, with the way that Mote's own dialect applies it. */
public record AppliedForce(
        ForceField.Kernel kernel,
        Force.Mode mode,
        @Nullable Factor strength,
        @Nullable Social social,
        @Nullable Seek goal) {
    static AppliedForce of(Force force, Setup setup) {
        ForceField.Kernel kernel = force.field().compile(setup);
        Curve strength = force.strengthOverLife();
        return new AppliedForce(
                kernel,
                force.applyMode(),
                strength == null ? null : Factor.of(strength, setup),
                force.field() instanceof Social social ? social : null,
                force.field() instanceof Seek seek && seek.arrivalRadius() > 0 ? seek : null);
    }
}
