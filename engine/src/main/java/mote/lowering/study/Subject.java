package mote.lowering.study;

import java.util.List;
import java.util.Optional;
import mote.asset.Assets;
import mote.compile.CompiledLaunch;
import mote.emission.ConstantRate;
import mote.emission.RateOverDistance;
import mote.force.FollowTarget;
import mote.motion.SnapTarget;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.Finish;
import mote.project.Force;
import mote.project.Launch;
import mote.project.Project;
import mote.project.Spawner;
import mote.schema.Schema;
import mote.schema.ValueType;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/**
 * One launch of a {@code mote} emitter, with its references resolved.
 *
 * @param project with its parameters bound in, and the bindings taken out
 * @param anchor where the particles that trigger it are on average; the origin for an effect's own launch
 * @param pace metres a second at which a particle that it follows carries it along
 */
public record Subject(
        Schema schema,
        Project project,
        Assets assets,
        Asset<Emitter> asset,
        CompiledLaunch launch,
        Vec3 anchor,
        float pace) {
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
        return pace > 0 && pattern instanceof RateOverDistance(float perMetre, float perSecond)
                ? new ConstantRate(perMetre * pace + perSecond)
                : pattern;
    }

    public Launch.TimeRange timing() {
        return launch.source().timeRange();
    }

    public Stand standAt(double seconds) {
        Stand stand = Stand.of(launch, seconds);
        return new Stand(Vectors.of(anchor).add(stand.place()), stand.turn(), stand.size());
    }

    /** Whether keys, its own or a group's, may move it. */
    public boolean isKeyed() {
        return !launch.journey().isEmpty() || !launch.placing().carriers().isEmpty();
    }

    public boolean isLocal() {
        return emitter().space() == Emitter.Space.LOCAL;
    }

    /** Whether its particles are born where it is, rather than about the world's origin. */
    public boolean isPlaced() {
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

    public Optional<Finish> material(@Nullable Integer id) {
        return inUse(project.assets().materials(), id == null ? List.of() : List.of(id)).stream()
                .map(Asset::value)
                .findFirst();
    }

    /** Whether Confetti has a force or a motion. It would refuse a file that asked it for one of Mote's parameters. */
    public boolean confettiHas(Object module) {
        String provider = module instanceof FollowTarget follow
                ? follow.targetProvider()
                : module instanceof SnapTarget snap ? snap.targetProvider() : null;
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
