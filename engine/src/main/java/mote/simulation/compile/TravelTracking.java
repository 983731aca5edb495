package mote.simulation.compile;

import java.util.List;
import java.util.function.Predicate;
import mote.kernel.glsl.GpuModule;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.module.motion.Jitter;
import mote.module.motion.SnapToTarget;
import mote.module.visual.ColorBySpeed;
import mote.module.visual.SizeBySpeed;
import mote.spi.MotionBehavior;
import mote.spi.VisualBehavior;

/**
 * Decides whether an emitter's particles need a travel velocity: the one that they are seen to move at, which a speed
 * curve, a force in velocity mode or a motion makes differ from their own.
 */
public final class TravelTracking {
    private TravelTracking() {}

    /** Whether it can differ, and something shows it. */
    public static boolean isNeeded(Emitter emitter, AssetLibrary assets) {
        boolean shown = emitter.renderConfiguration().followsVelocity()
                || uses(assets.visualBehaviors(), emitter.visualBehaviorIds(), TravelTracking::readsSpeed);
        return shown
                && emitter.rules().followsTravel()
                && (emitter.speedOverLife() != null
                        || uses(
                                assets.forceFields(),
                                emitter.forceFieldIds(),
                                force -> force.applyMode() == Force.Mode.VELOCITY)
                        || uses(assets.motionBehaviors(), emitter.motionBehaviorIds(), TravelTracking::isTravel));
    }

    /** Whether a motion counts as travel. Those that jump from step to step have no direction to face. */
    static boolean isTravel(MotionBehavior motion) {
        return !(motion instanceof Jitter || motion instanceof SnapToTarget);
    }

    /** A plug-in's behaviour may. */
    private static boolean readsSpeed(VisualBehavior visual) {
        return visual instanceof ColorBySpeed || visual instanceof SizeBySpeed || !(visual instanceof GpuModule);
    }

    private static <T> boolean uses(List<Asset<T>> assets, List<Integer> ids, Predicate<T> test) {
        return assets.stream()
                .anyMatch(asset -> asset.enabled() && ids.contains(asset.id()) && test.test(asset.value()));
    }
}
