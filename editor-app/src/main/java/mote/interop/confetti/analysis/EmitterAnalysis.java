package mote.interop.confetti.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mote.model.collision.GameCollider;
import mote.model.collision.SolidPlane;
import mote.model.project.Asset;
import mote.model.project.BlendMode;
import mote.module.emission.BurstList;
import mote.module.force.Revolve;
import mote.module.force.Seek;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * What recording one launch showed.
 *
 * @param liveCount about how many particles one emitter instance has alive
 * @param forces the forces that Confetti is to apply
 */
public record EmitterAnalysis(
        AuthoredEmitter source, EmissionRecording emission, Cohort all, double liveCount, ConfettiForces forces) {
    /** Metres. A detour that stays below this is rounding. */
    private static final float MIN_DETOUR = 5e-4f;
    /** Seconds. A stream with shorter lifetimes fills so soon that it needs no prewarming. */
    private static final float MIN_PREWARM_LIFETIME = 1.5f;

    private static final double GOLDEN_RATIO = 0.6180339887;

    /** Empty if the emitter spawns nothing visible. */
    public static Optional<EmitterAnalysis> of(AuthoredEmitter source) {
        EmissionRecording emission = EmissionRecording.of(source);
        if (!(emission.total() > 0 && source.secondsToStop() > 0)) {
            return Optional.empty();
        }
        ParticleRecorder recorder = new ParticleRecorder(source, emission);
        ConfettiForces forces = ConfettiForces.of(source, recorder.spawnStates());
        List<ParticleRecording> recordings = recorder.recordings(forces.forces());
        return recordings.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new EmitterAnalysis(source, emission, Cohort.of(recordings), recorder.liveCount(), forces));
    }

    /**
     * The particles that prewarming leaves alive, as one burst. Empty unless the emitter is a stream that is slow to
     * fill.
     */
    public Optional<EmitterAnalysis> prewarmBurst() {
        double filled = Math.min(source.timing().prewarm() / all.lifetime(), 1);
        int count = (int) (liveCount * filled);
        if (!emission.isStream()
                || count <= 0
                || all.lifetime() < MIN_PREWARM_LIFETIME
                || all.typical().spawnState().isLongLived()
                || source.emitter().ribbonConfiguration() != null) {
            return Optional.empty();
        }
        List<ParticleRecording> recordings = IntStream.range(0, all.recordings().size())
                .mapToObj(i -> all.recordings().get(i).from(i * GOLDEN_RATIO % 1 * filled * 0.9))
                .toList();
        return Optional.of(new EmitterAnalysis(
                source,
                new EmissionRecording(count, List.of(new BurstList.Burst(0, count)), 0.5),
                Cohort.of(recordings),
                count,
                forces));
    }

    /**
     * Returns the analysis with fewer live particles, which make up for the rest half by their area and, if additive,
     * half by their brightness.
     */
    public EmitterAnalysis thinnedTo(int fewer) {
        double fraction = fewer / liveCount;
        float brighter = source.emitter().shading().blend() == BlendMode.ADDITIVE ? (float) Math.sqrt(1 / fraction) : 1;
        float wider = (float) Math.sqrt(Math.sqrt(1 / fraction));
        EmissionRecording thinner = new EmissionRecording(
                emission.total() * fraction,
                emission.bursts().stream()
                        .map(burst -> new BurstList.Burst(burst.time(), (int) (burst.count() * fraction)))
                        .toList(),
                emission.centre());
        return new EmitterAnalysis(
                source,
                thinner,
                with(recording -> recording.times(new Vec3(1, 1, 1).times(brighter), new Vec3(1, 1, 1).times(wider)))
                        .all,
                fewer,
                forces);
    }

    public EmitterAnalysis with(UnaryOperator<ParticleRecording> change) {
        return new EmitterAnalysis(
                source,
                emission,
                Cohort.of(all.recordings().stream().map(change).toList()),
                liveCount,
                forces);
    }

    /** Replaces as much of each detour as possible with a different initial velocity, where that can be computed. */
    public EmitterAnalysis reaimed() {
        // Particles that orbit or seek a target would drift off instead.
        boolean isConstrained = source.motions(source.emitter().motionBehaviorIds()).stream()
                        .anyMatch(motion -> !source.confettiHas(motion.value()))
                || source.forces(source.emitter().forceFieldIds()).stream()
                        .anyMatch(force -> force.value().field() instanceof Revolve
                                || force.value().field() instanceof Seek);
        return hasDetours()
                        && forces.isLinear()
                        && !isConstrained
                        && floorNormal().isEmpty()
                ? with(recording -> recording.reaimed(forces.drag()))
                : this;
    }

    /** Whether its particles go anywhere that Confetti's forces do not take them. */
    public boolean hasDetours() {
        return !forces.swirls()
                && all.recordings().stream()
                        .anyMatch(recording -> recording.detour(0.5).length()
                                        + recording.detour(1).length()
                                > MIN_DETOUR);
    }

    /** Whether its particles change hue or brightness as they live. */
    public boolean changesColor() {
        return all.recordings().stream()
                .limit(16)
                .anyMatch(recording -> IntStream.rangeClosed(1, 16).anyMatch(i -> {
                    Rgba first = recording.color(0);
                    Rgba later = recording.color(i / 16.0);
                    return Vector3f.distance(first.r(), first.g(), first.b(), later.r(), later.g(), later.b()) > 1e-3;
                }));
    }

    /** About how many of its particles overlap where they are densest. */
    public double overdraw() {
        double size = all.size(0.4);
        double radius = all.spread(recording -> recording.place(0.4)) + size / 2;
        return radius > 0 ? liveCount * size * size / (Math.PI * radius * radius) : 0;
    }

    /** How far, in metres, a particle may be out of place without it being noticed. */
    public double positionTolerance() {
        return Math.max(0.3 * all.size(0.5), 0.04 * all.spread(recording -> recording.place(0.7))) + 1e-3;
    }

    /** The normal of the floor that its particles land on, if they have one. */
    public Optional<Vector3f> floorNormal() {
        return source.emitter().colliderIds().stream()
                .flatMap(id -> Asset.find(source.project().assets().colliders(), id).stream())
                .filter(collider -> collider.enabled() && !collider.value().isZone())
                .map(collider -> switch (collider.value().solid()) {
                    case SolidPlane plane ->
                        JomlConversions.of(plane.normal())
                                .rotate(
                                        collider.value().tieToWorld()
                                                ? new Quaternionf()
                                                : source.effectPlacement().turn())
                                .normalize();
                    case GameCollider _ -> new Vector3f(0, 1, 0);
                    default -> new Vector3f(Float.NaN);
                })
                .filter(Vector3f::isFinite)
                .findFirst();
    }
}
