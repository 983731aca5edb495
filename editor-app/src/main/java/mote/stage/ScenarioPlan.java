package mote.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.model.project.Asset;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.model.project.StageModel;
import mote.spi.Vec3;
import org.joml.Quaternionf;

/** Works out when and where each step of a {@link Scenario} plays. */
public final class ScenarioPlan {
    /** The seconds before and after a time from which a moving effect's heading is found. */
    private static final double HEADING_SECONDS = 1e-2;

    private final Project project;
    private final Scenario scenario;
    private final StageScene stage;
    private final Supplier<Vec3> pointer;
    private final List<PlannedStep> steps = new ArrayList<>();

    /** A step that plays, and its index in the scenario. */
    public record PlannedStep(int index, PlannedEffect effect) {}

    /** The pointer's position is asked for at each step of an effect that follows it. */
    public ScenarioPlan(Project project, Scenario scenario, StageScene stage, Supplier<Vec3> pointer) {
        this.project = project;
        this.scenario = scenario;
        this.stage = stage;
        this.pointer = pointer;
        for (int index = 0; index < Math.min(scenario.steps().size(), Scenario.MAX_STEPS); index++) {
            Scenario.Step step = scenario.steps().get(index);
            if (Asset.indexOf(project.assets().particleEffectDescriptors(), step.effectId()) >= 0) {
                steps.add(new PlannedStep(index, plan(step)));
            }
        }
    }

    /** Returns the steps of the first copy. One whose effect does not exist is left out. */
    public List<PlannedStep> steps() {
        return steps;
    }

    /** Returns what all copies play. */
    public List<PlannedEffect> effects() {
        return copyOffsets()
                .flatMap(offset -> steps.stream()
                        .map(step -> step.effect().movedBy(_ -> offset))
                        .map(moved -> new PlannedEffect(
                                moved.effectId(), moved.start(), moved.events(), moved.path(), offset)))
                .toList();
    }

    private PlannedEffect plan(Scenario.Step step) {
        PlannedEffect before = steps.isEmpty() ? null : steps.getLast().effect();
        double waited = before == null
                ? 0
                : before.start()
                        + (Double.isFinite(before.events().stopTime())
                                ? before.events().stopTime()
                                : 0);
        double start = onStep(waited + seconds(step.delay()));
        Vec3 reached = before == null
                ? Vec3.ZERO
                : before.path().apply(start - before.start()).position();
        DoubleFunction<RigidTransform> carrier = PlannedEffect.attachment(
                        project, step.effectId(), step.socket(), stage)
                .orElse(_ -> RigidTransform.at(reached));
        Vec3 from = carrier.apply(start).position();
        Vec3 target = flattened(scenario.target());
        double speed = Math.max(step.speed(), Scenario.Step.MIN_SPEED);
        // It arrives at the end of a step, so that it is stopped on the target.
        double flight = Math.max(onStep(seconds(target.minus(from).length() / speed)), project.exactStep());

        double stop = Math.min(
                step.stopAfter() == null ? Double.POSITIVE_INFINITY : onStep(seconds(step.stopAfter())),
                step.motion().fliesToTarget() ? flight : Double.POSITIVE_INFINITY);
        EventSchedule events = new EventSchedule(Stream.concat(
                        step.triggers().stream().map(trigger -> new EffectEvent(trigger.time(), trigger.name())),
                        Stream.of(EffectEvent.stop(stop)).filter(_ -> Double.isFinite(stop)))
                .toList());
        DoubleFunction<RigidTransform> path = switch (step.motion()) {
            case NONE -> time -> carrier.apply(start + time);
            case LINE -> heading(time -> arc(from, target, 0, time / flight), stop);
            case ARC -> heading(time -> arc(from, target, step.height(), time / flight), stop);
            case CIRCLE ->
                heading(time -> circle(target, Math.max(step.radius(), StageModel.MIN_RADIUS), speed * time), stop);
            case AT_TARGET -> _ -> RigidTransform.at(target);
            case FOLLOW_POINTER -> _ -> RigidTransform.at(flattened(pointer.get()));
        };
        return new PlannedEffect(step.effectId(), start, events, path, Vec3.ZERO);
    }

    /** Follows positions until a stop, with its Z axis ahead; in 2D, with its X axis. */
    private DoubleFunction<RigidTransform> heading(DoubleFunction<Vec3> positionAt, double stop) {
        return unlimited -> {
            double time = Math.min(unlimited, stop);
            Vec3 ahead = positionAt.apply(time + HEADING_SECONDS).minus(positionAt.apply(time - HEADING_SECONDS));
            Quaternionf rotation = project.plane() != null
                    ? new Quaternionf().rotationZ((float) StrictMath.atan2(ahead.y(), ahead.x()))
                    : new Quaternionf()
                            .rotationYXZ(
                                    (float) StrictMath.atan2(ahead.x(), ahead.z()),
                                    (float) -StrictMath.atan2(ahead.y(), StrictMath.hypot(ahead.x(), ahead.z())),
                                    0);
            return new RigidTransform(positionAt.apply(time), rotation);
        };
    }

    private static Vec3 arc(Vec3 from, Vec3 to, float height, double fraction) {
        float t = (float) fraction;
        return from.times(1 - t).plus(to.times(t)).plus(new Vec3(0, 4 * height * t * (1 - t), 0));
    }

    private Vec3 circle(Vec3 center, float radius, double distance) {
        return center.plus(
                onGround((float) StrictMath.cos(distance / radius), (float) StrictMath.sin(distance / radius))
                        .times(radius));
    }

    /** The first is none, and the others are the nearest cells of a grid. */
    private Stream<Vec3> copyOffsets() {
        int copies = Math.clamp(Integer.toUnsignedLong(scenario.copies()), 1, Scenario.MAX_COPIES);
        int reach = (int) Math.sqrt(copies);
        return IntStream.rangeClosed(-reach, reach)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(-reach, reach).mapToObj(column -> onGround(column, row)))
                .sorted(Comparator.comparingDouble(Vec3::length))
                .limit(copies)
                .map(cell -> cell.times(scenario.spacing()));
    }

    private Vec3 onGround(float across, float along) {
        return project.plane() == null ? new Vec3(across, 0, -along) : new Vec3(across, along, 0);
    }

    private Vec3 flattened(Vec3 point) {
        return project.plane() == null ? point : new Vec3(point.x(), point.y(), 0);
    }

    private static double seconds(double wanted) {
        return wanted > 0 ? Math.min(wanted, Scenario.Step.MAX_SECONDS) : 0;
    }

    private double onStep(double seconds) {
        return Math.rint(seconds / project.exactStep()) * project.exactStep();
    }
}
