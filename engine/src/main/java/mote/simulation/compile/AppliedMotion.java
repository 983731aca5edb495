package mote.simulation.compile;

import mote.model.project.Asset;
import mote.model.project.Project;
import mote.spi.MotionBehavior;
import mote.spi.Setup;

/** A compiled motion behaviour, and the space in which Mote's own dialect applies it. */
public record AppliedMotion(MotionBehavior.Kernel kernel, ModuleSpace space) {
    static AppliedMotion of(Asset<MotionBehavior> asset, Setup setup, Project project) {
        MotionBehavior.Kernel kernel = asset.value().compile(setup);
        return new AppliedMotion(kernel, ModuleSpace.following(asset, KernelResources.providersOf(setup), project));
    }
}
