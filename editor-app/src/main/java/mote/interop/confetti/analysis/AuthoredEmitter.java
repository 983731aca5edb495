package mote.interop.confetti.analysis;

import java.util.List;
import java.util.Optional;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Force;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.model.project.Spawner;
import mote.module.emission.ConstantRate;
import mote.module.emission.RateOverDistance;
import mote.module.force.SpringToTarget;
import mote.module.motion.SnapToTarget;
import mote.simulation.compile.CompiledLaunch;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/**
 * One launch of a {@code mote} emitter, with its references resolved.
 *
 * @param project with its parameters applied, and the bindings removed
 * @param anchor the mean position of the particles that trigger it; the origin for an effect's own launch
 * @param parentSpeed the speed, in metres a second, of a parent particle that it follows
 */
public record AuthoredEmitter(
        Schema schema,
        Project project,
        LoadedAssets assets,
        Asset<Emitter> asset,
        CompiledLaunch launch,
        Vec3 anchor,
        float parentSpeed) {
    /** The step that a Confetti game is taken to have, in seconds. */
    public static final double STEP = 1.0 / 60;

    public Emitter emitter() {
        return asset.value();
    }

    public Spawner spawner() {
        return Asset.find(project.assets().particleSpawners(), emitter().particleSpawnerId())
                .orElseThrow()
                .value();
    }

    public EmissionPattern pattern() {
        EmissionPattern pattern = Asset.find(
                        project.assets().emissionPatterns(), emitter().emissionPatternId())
                .orElseThrow()
                .value();
        return parentSpeed > 0 && pattern instanceof RateOverDistance(float perMetre, float perSecond)
                ? new ConstantRate(perMetre * parentSpeed + perSecond)
                : pattern;
    }

    public EmitterLaunch.TimeRange timing() {
        return launch.source().timeRange();
    }

    public EmitterPlacement placementAt(double seconds) {
        EmitterPlacement placement = EmitterPlacement.of(launch, seconds);
        return new EmitterPlacement(
                JomlConversions.of(anchor).add(placement.place()), placement.turn(), placement.size());
    }

    /** Whether keyframes, its own or a group's, may move it. */
    public boolean hasKeyframes() {
        return !launch.track().isEmpty() || !launch.parents().tracks().isEmpty();
    }

    public boolean isLocal() {
        return emitter().space() == Emitter.Space.LOCAL;
    }

    /** Whether its particles spawn at its position, rather than around the world's origin. */
    public boolean spawnsAtEmitter() {
        return isLocal() || emitter().motionStateInheritance().position();
    }

    public List<Asset<Force>> forces(List<Integer> ids) {
        return inUse(project.assets().forceFields(), ids);
    }

    public List<Asset<MotionBehavior>> motions(List<Integer> ids) {
        return inUse(project.assets().motionBehaviors(), ids);
    }

    public List<MotionBehavior> motionsInConfetti(List<Integer> ids) {
        return motions(ids).stream().map(Asset::value).filter(this::confettiHas).toList();
    }

    public List<Asset<VisualBehavior>> visuals() {
        return inUse(project.assets().visualBehaviors(), emitter().visualBehaviorIds());
    }

    public Optional<Material> material(@Nullable Integer id) {
        return inUse(project.assets().materials(), id == null ? List.of() : List.of(id)).stream()
                .map(Asset::value)
                .findFirst();
    }

    /** Whether Confetti has a force or a motion. It would refuse a file that asked it for one of Mote's parameters. */
    public boolean confettiHas(Object module) {
        String provider = module instanceof SpringToTarget follow
                ? follow.targetProvider()
                : module instanceof SnapToTarget snap ? snap.targetProvider() : null;
        return (provider == null || project.parameter(provider).isEmpty())
                && schema.variantOf(
                                new ValueType.Family(
                                        module instanceof ForceField ? ForceField.class : MotionBehavior.class, null),
                                module)
                        .filter(variant -> !variant.isMoteOnly() && !variant.isFromPlugin())
                        .isPresent();
    }

    private static <T> List<Asset<T>> inUse(List<Asset<T>> assets, List<Integer> ids) {
        return ids.stream()
                .flatMap(id -> Asset.find(assets, id).stream())
                .filter(Asset::enabled)
                .toList();
    }
}
