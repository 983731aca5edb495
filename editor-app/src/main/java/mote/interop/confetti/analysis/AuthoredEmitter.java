package mote.interop.confetti.analysis;

import java.util.List;
import java.util.Optional;
import mote.base.math.FloatMath;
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
 * One span of one launch of a {@code mote} emitter, with its references resolved.
 *
 * @param project with its parameters applied, and the bindings removed
 * @param anchor the mean position of the particles that trigger it; the origin for an effect's own launch
 * @param effectHueShift that of the outermost effect, in degrees
 */
public record AuthoredEmitter(
        Schema schema,
        Project project,
        LoadedAssets assets,
        Asset<Emitter> asset,
        CompiledLaunch launch,
        LaunchStart start,
        EmissionSpan span,
        Vec3 anchor,
        float effectHueShift) {
    /** The step that a Confetti game is taken to have, in seconds. */
    public static final double STEP = 1.0 / 60;

    /** In seconds: eleven days. */
    private static final double FOREVER = 1e6;

    public Emitter emitter() {
        return asset.value();
    }

    public Spawner spawner() {
        return Asset.find(project.assets().particleSpawners(), emitter().particleSpawnerId())
                .orElseThrow()
                .value();
    }

    public EmissionPattern pattern() {
        return span.pattern();
    }

    public EmitterLaunch.TimeRange timing() {
        return span.timing();
    }

    /** Returns the seconds from the outermost effect's start, or a sub-emitter's trigger, to its own. */
    public double delay() {
        return (start.isSubEmitter() ? 0 : start.time()) + ownDelay();
    }

    /** Returns the seconds from its start until its nested effect stops it, which may be infinite. */
    public double secondsToStop() {
        return start.secondsToStop() - ownDelay();
    }

    /** Returns the start of a sub-emitter that it triggers some seconds after its own. */
    public LaunchStart subEmitterStart(double seconds) {
        return start.subEmitterAfter(ownDelay() + seconds);
    }

    /** Returns the fraction of their lifetime at which its particles wait for a stop, or null if they do not. */
    @Nullable
    Float hold() {
        return start.isOutro() ? null : emitter().holdUntilStopped();
    }

    /**
     * Returns how long a particle lasts, given its authored lifetime and the seconds from the emitter's start to its
     * spawn.
     */
    float actualLifetime(float lifetime, double spawnTime) {
        double toStop = Math.max(secondsToStop() - spawnTime, 0);
        Float hold = hold();
        if (lifetime >= Emitter.ENDLESS_LIFETIME) {
            return Double.isFinite(toStop) ? (float) toStop : lifetime;
        }
        return hold == null
                ? lifetime
                : (float) Math.min(lifetime + Math.max(toStop - FloatMath.saturate(hold) * lifetime, 0), FOREVER);
    }

    /** In degrees. */
    public float hueShift() {
        return emitter().shading().keepHue() ? 0 : effectHueShift;
    }

    /**
     * Returns the transform of the nested effect that it is in, as it starts. Its forces and colliders are relative to
     * that.
     */
    public EmitterPlacement effectPlacement() {
        return start.effectAfter(ownDelay());
    }

    public EmitterPlacement placementAt(double seconds) {
        EmitterPlacement placement = EmitterPlacement.of(launch, start, span.offset() + seconds);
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

    private double ownDelay() {
        return Math.max(timing().spawnTime(), 0) + span.offset();
    }

    private static <T> List<Asset<T>> inUse(List<Asset<T>> assets, List<Integer> ids) {
        return ids.stream()
                .flatMap(id -> Asset.find(assets, id).stream())
                .filter(Asset::enabled)
                .toList();
    }
}
