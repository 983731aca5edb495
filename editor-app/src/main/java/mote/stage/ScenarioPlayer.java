package mote.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import mote.app.EventSchedule;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.MeshSampler;
import org.joml.Quaternionfc;

/**
 * Plays planned effects on a stage, with the calls that a game makes. It keeps no state beside its simulation's, so it
 * stays right when a snapshot of that is restored. It only goes forward.
 */
public final class ScenarioPlayer {
    /** In seconds. Two times this close are on the same step. */
    private static final double EPSILON = 1e-5;

    private final Simulation simulation;
    private final StageScene stage;
    private final List<Played> all = new ArrayList<>();

    /** How far from each instance the viewer is kept, in metres; below 0 for no viewer. */
    private float viewerDistance = -1;

    /** An instance exists from time 0, and takes no step before its start. */
    public record Played(PlannedEffect plan, EffectInstance instance) {
        /** Returns the seconds from the scenario's start to the end of its last step. */
        double time() {
            return plan.start()
                    + (instance.playbacks().isEmpty()
                            ? instance.time()
                            : instance.playbacks().getFirst().playback().time());
        }

        boolean isWaitingAt(double seconds) {
            return plan.start() > 0 && seconds < plan.start() + EPSILON;
        }

        long stepsTo(double seconds) {
            return !isWaitingAt(seconds) ? instance.stepsTo(seconds - plan.start()) : time() > plan.start() ? -1 : 0;
        }
    }

    /** The simulation must be at time 0, with nothing playing. */
    public ScenarioPlayer(Simulation simulation, StageScene stage, List<PlannedEffect> plans) {
        this.simulation = simulation;
        this.stage = stage;
        simulation.setGameColliders(stage);
        MeshSampler surface = stage.characterSurface();
        for (PlannedEffect plan : plans) {
            Played played = new Played(plan, simulation.play(plan.effectId(), 0));
            played.instance().settings.surface = plan.offset().length() == 0 ? surface : null;
            place(played, 0);
            plan.events().start(played.instance());
            all.add(played);
        }
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Returns its stage, posed for a time. */
    public StageScene stageAt(double seconds) {
        stage.setTime(seconds);
        return stage;
    }

    public List<Played> played() {
        return Collections.unmodifiableList(all);
    }

    /** Gives all its effects other events, which may differ only at times that they have not reached. */
    public void setEvents(EventSchedule events) {
        all.replaceAll(played -> new Played(played.plan().with(events), played.instance()));
    }

    /** Makes each instance play at its detail level for a distance, in metres. */
    public void setViewerDistance(float distance) {
        viewerDistance = distance;
    }

    /** Returns the seconds to the end of the latest step that any effect has taken. */
    public double time() {
        return all.stream()
                .filter(played -> played.time() > played.plan().start())
                .mapToDouble(Played::time)
                .max()
                .orElse(0);
    }

    /** Returns the most steps that any effect needs to reach a time; below 0 if one is past it. */
    public long stepsTo(double seconds) {
        LongSummaryStatistics steps =
                all.stream().mapToLong(played -> played.stepsTo(seconds)).summaryStatistics();
        return steps.getMin() < 0 ? steps.getMin() : Math.max(steps.getMax(), 0);
    }

    /**
     * Steps the effects that are furthest behind a time. If none needs a step, it sets that time as the one to draw.
     */
    public void stepTowards(double seconds) {
        OptionalDouble earliest = all.stream()
                .filter(played -> played.stepsTo(seconds) > 0)
                .mapToDouble(Played::time)
                .min();
        for (Played played : all) {
            boolean isDue = earliest.isEmpty()
                    ? !played.isWaitingAt(seconds)
                    : played.stepsTo(seconds) > 0 && played.time() < earliest.getAsDouble() + EPSILON;
            if (isDue) {
                step(played, seconds - played.plan().start());
            }
        }
    }

    /** Takes the next step of any effect, and so skips a time in which none plays. */
    public void step() {
        all.stream()
                .filter(played -> !played.instance().isFinished())
                .mapToDouble(Played::time)
                .min()
                .ifPresent(time -> stepTowards(time + simulation.main().source().exactStep()));
    }

    /** Goes to a time that is not before its last step, and runs an action after each step. */
    public void seek(double seconds, Runnable afterStep) {
        while (stepsTo(seconds) > 0) {
            stepTowards(seconds);
            afterStep.run();
        }
        stepTowards(seconds);
    }

    private void step(Played played, double towards) {
        EffectInstance instance = played.instance();
        if (viewerDistance >= 0) {
            float[] position = instance.settings.destination.transform().position;
            // A little further, so that rounding cannot leave it at the level before.
            simulation.setViewer(position[0], position[1], position[2] + 1.001f * viewerDistance);
        }
        played.plan()
                .events()
                .step(instance, () -> instance.seek(towards, () -> false, (_, time) -> place(played, time)));
    }

    private void place(Played played, double time) {
        PlannedEffect plan = played.plan();
        EffectInstance instance = played.instance();
        RigidTransform place = plan.path().apply(time);
        stage.setTime(plan.start() + time);
        for (String socket : instance.sockets()) {
            stage.bone(socket)
                    .ifPresent(bone -> instance.setSocket(
                            socket, bone.movedBy(plan.offset()).toMatrix()));
        }
        Quaternionfc rotation = place.rotation();
        instance.settings.destination.moveTo(
                place.position().x(), place.position().y(), place.position().z());
        instance.settings.destination.turnTo(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }
}
