package mote.app;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import mote.model.project.DialectRules;
import mote.model.project.EmitterLaunch;
import mote.simulation.EffectInstance;

/**
 * The stop and the triggers that a tool gives to the instance that it plays. Each is given between two steps, as soon
 * as the instance has reached its time. So the schedule holds no state, and stays right when a snapshot is restored.
 *
 * @param events it keeps them in order of time, and each only once
 */
public record EventSchedule(List<EffectEvent> events) {
    public static final EventSchedule NONE = new EventSchedule(List.of());

    public EventSchedule {
        events = events.stream()
                .distinct()
                .sorted(Comparator.comparingDouble(EffectEvent::time))
                .toList();
    }

    /** Returns it with another event. An effect stops only once, so a stop replaces the one that it has. */
    public EventSchedule with(EffectEvent added) {
        return new EventSchedule(Stream.concat(
                        events.stream().filter(event -> !(event.isStop() && added.isStop())), Stream.of(added))
                .toList());
    }

    public EventSchedule without(EffectEvent removed) {
        return new EventSchedule(
                events.stream().filter(event -> !event.equals(removed)).toList());
    }

    /** In seconds; infinite if there is no stop. */
    public double stopTime() {
        return events.stream()
                .filter(EffectEvent::isStop)
                .mapToDouble(EffectEvent::time)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Returns the times at which one of an effect's own launches is started, in order and without its delay. */
    public List<Double> startTimesOf(EmitterLaunch.TimeRange timing, DialectRules rules) {
        double stop = stopTime();
        return switch (rules.hasPhases() ? timing.startOn() : EmitterLaunch.StartOn.PLAY) {
            case PLAY -> List.of(0.0);
            case STOP -> Double.isFinite(stop) ? List.of(stop) : List.of();
            case TRIGGER ->
                events.stream()
                        .filter(event -> timing.trigger().equals(event.trigger()) && event.time() < stop)
                        .map(EffectEvent::time)
                        .toList();
        };
    }

    /** Returns the earliest time of an event that only one of two schedules has; infinite if there is none. */
    public double firstDifferenceFrom(EventSchedule other) {
        return Stream.concat(events.stream(), other.events.stream())
                .filter(event -> !events.contains(event) || !other.events.contains(event))
                .mapToDouble(EffectEvent::time)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Gives an instance that has just been played the events that come before its first step. */
    public void start(EffectInstance instance) {
        apply(0, instance);
    }

    /** Runs what takes an instance one step on, and then gives it the events that it has reached in that step. */
    public void step(EffectInstance instance, Runnable oneStep) {
        int given = reachedBy(instance);
        oneStep.run();
        apply(given, instance);
    }

    private void apply(int first, EffectInstance instance) {
        int end = reachedBy(instance);
        for (int i = first; i < end; i++) {
            events.get(i).applyTo(instance);
        }
    }

    private int reachedBy(EffectInstance instance) {
        int count = 0;
        while (count < events.size() && instance.stepsTo(events.get(count).time()) <= 0) {
            count++;
        }
        return count;
    }
}
