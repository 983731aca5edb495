package mote.lowering.study;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mote.collision.Scenery;
import mote.collision.SolidPlane;
import mote.emission.BurstList;
import mote.force.Revolve;
import mote.force.Seek;
import mote.project.Asset;
import mote.project.Blend;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.joml.Vector3f;

/**
 * What was learnt about one launch.
 *
 * @param crowd about how many particles one running copy has alive
 * @param course the forces that Confetti is to apply
 */
public record Study(Subject subject, Output output, Cohort all, double crowd, Course course) {
    /** Metres. A detour that stays below this is rounding. */
    private static final float STRAIGHT = 5e-4f;
    /** Seconds. A stream of shorter lives fills so soon that it needs no head start. */
    private static final float SLOW_TO_FILL = 1.5f;

    private static final double GOLDEN = 0.6180339887;

    /** Empty if it bears nothing that can be seen. */
    public static Optional<Study> of(Subject subject) {
        Output output = Output.of(subject);
        if (!(output.total() > 0)) {
            return Optional.empty();
        }
        Recorder recorder = new Recorder(subject, output);
        Course course = Course.of(subject, recorder.births());
        List<Life> lives = recorder.lives(course.forces());
        return lives.isEmpty()
                ? Optional.empty()
                : Optional.of(new Study(subject, output, Cohort.of(lives), recorder.crowd(), course));
    }

    /**
     * The particles that prewarming leaves in the air, as one burst. Empty unless it is a stream that is slow to fill.
     */
    public Optional<Study> headStart() {
        double filled = Math.min(subject.timing().prewarm() / all.lifetime(), 1);
        int count = (int) (crowd * filled);
        if (!output.isStream()
                || count <= 0
                || all.lifetime() < SLOW_TO_FILL
                || all.typical().birth().isLasting()
                || subject.emitter().ribbonConfiguration() != null) {
            return Optional.empty();
        }
        List<Life> lives = IntStream.range(0, all.lives().size())
                .mapToObj(i -> all.lives().get(i).from(i * GOLDEN % 1 * filled * 0.9))
                .toList();
        return Optional.of(new Study(
                subject,
                new Output(count, List.of(new BurstList.Burst(0, count)), 0.5),
                Cohort.of(lives),
                count,
                course));
    }

    /**
     * With fewer particles alive, which make up for the rest half by their area and, if they add light, half by that.
     */
    public Study thinnedTo(int fewer) {
        double share = fewer / crowd;
        float brighter = subject.emitter().shading().blend() == Blend.ADDITIVE ? (float) Math.sqrt(1 / share) : 1;
        float wider = (float) Math.sqrt(Math.sqrt(1 / share));
        Output thinner = new Output(
                output.total() * share,
                output.bursts().stream()
                        .map(burst -> new BurstList.Burst(burst.time(), (int) (burst.count() * share)))
                        .toList(),
                output.centre());
        return new Study(
                subject,
                thinner,
                with(life -> life.times(new Vec3(1, 1, 1).times(brighter), new Vec3(1, 1, 1).times(wider))).all,
                fewer,
                course);
    }

    public Study with(UnaryOperator<Life> change) {
        return new Study(
                subject, output, Cohort.of(all.lives().stream().map(change).toList()), crowd, course);
    }

    /** With as much of each detour as possible made by aiming elsewhere, where that can be worked out. */
    public Study reaimed() {
        // What comes round again, or arrives somewhere, would drift off instead.
        boolean isCarried = subject.motions(subject.emitter().motionBehaviorIds()).stream()
                        .anyMatch(motion -> !subject.confettiHas(motion.value()))
                || subject.forces(subject.emitter().forceFieldIds()).stream()
                        .anyMatch(force -> force.value().field() instanceof Revolve
                                || force.value().field() instanceof Seek);
        return hasDetours() && course.isLinear() && !isCarried && floor().isEmpty()
                ? with(life -> life.reaimed(course.drag()))
                : this;
    }

    /** Whether its particles go anywhere that its course does not take them. */
    public boolean hasDetours() {
        return !course.swirls()
                && all.lives().stream()
                        .anyMatch(life ->
                                life.detour(0.5).length() + life.detour(1).length() > STRAIGHT);
    }

    /** Whether its particles change hue or brightness as they live. */
    public boolean changesColor() {
        return all.lives().stream()
                .limit(16)
                .anyMatch(life -> IntStream.rangeClosed(1, 16).anyMatch(i -> {
                    Rgba first = life.color(0);
                    Rgba later = life.color(i / 16.0);
                    return Vector3f.distance(first.r(), first.g(), first.b(), later.r(), later.g(), later.b()) > 1e-3;
                }));
    }

    /** About how many of its particles lie over each other in the thick of it. */
    public double layers() {
        double size = all.size(0.4);
        double reach = all.spread(life -> life.place(0.4)) + size / 2;
        return reach > 0 ? crowd * size * size / (Math.PI * reach * reach) : 0;
    }

    /** Metres by which a particle may be out of place without anyone noticing. */
    public double leeway() {
        return Math.max(0.3 * all.size(0.5), 0.04 * all.spread(life -> life.place(0.7))) + 1e-3;
    }

    /** The way up from the floor that its particles land on, if they have one. */
    public Optional<Vector3f> floor() {
        return subject.emitter().colliderIds().stream()
                .flatMap(id -> Asset.find(subject.project().assets().colliders(), id).stream())
                .filter(collider -> collider.enabled() && !collider.value().isZone())
                .map(collider -> switch (collider.value().solid()) {
                    case SolidPlane plane -> Vectors.of(plane.normal()).normalize();
                    case Scenery _ -> new Vector3f(0, 1, 0);
                    default -> new Vector3f(Float.NaN);
                })
                .filter(Vector3f::isFinite)
                .findFirst();
    }
}
