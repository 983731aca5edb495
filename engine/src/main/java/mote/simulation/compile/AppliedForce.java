package mote.simulation.compile;

import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
import mote.model.project.Asset;
import mote.model.project.Force;
import mote.model.project.Project;
import mote.module.force.Seek;
import mote.module.neighbor.NeighborForce;
import mote.spi.ForceField;
import mote.spi.Setup;
import org.jspecify.annotations.Nullable;

/** A compiled force field, and how Mote's own dialect applies it. */
public record AppliedForce(
        ForceField.Kernel kernel,
        Force.Mode mode,
        ModuleSpace space,
        @Nullable CurveMultiplier strength,
        @Nullable NeighborForce neighborForce,
        Seek.@Nullable Arrival arrival) {
    static AppliedForce of(Asset<Force> asset, Setup setup, Project project) {
        Force force = asset.value();
        ForceField.Kernel kernel = force.field().compile(setup);
        Curve strength = force.strengthOverLife();
        return new AppliedForce(
                kernel,
                force.applyMode(),
                ModuleSpace.of(asset, KernelResources.providersOf(setup), project),
                strength == null ? null : CurveMultiplier.of(strength, setup),
                force.field() instanceof NeighborForce neighborForce ? neighborForce : null,
                force.field() instanceof Seek seek ? seek.compileArrival(setup) : null);
    }
}
