package mote.api.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import mote.api.MarkerEvent;
import mote.api.ParticleEvent;
import mote.api.PlayingEffect;
import mote.model.project.FileRef;
import mote.simulation.Simulation;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.InstanceSettings;
import mote.simulation.particle.ParticleListener;
import mote.spi.Vec3;

/** Holds the events of an update until it has finished, so that a listener may safely do anything to its system. */
final class EventQueue {
    private static final Comparator<Pending> BY_INSTANCE = Comparator.comparingLong(Pending::serial);

    private final Simulation simulation;
    private final List<Pending> pending = new ArrayList<>();
    private final Deque<Pending> due = new ArrayDeque<>();
    private boolean dispatching;

    /** An event of the instance with a serial number. */
    private record Pending(long serial, Runnable call) {}

    private record MarkerEventImpl(PlayingEffect effect, String name, Optional<String> sound, Vec3 position)
            implements MarkerEvent {}

    private record ParticleEventImpl(PlayingEffect effect, String emitter, Vec3 position, Vec3 velocity)
            implements ParticleEvent {}

    EventQueue(Simulation simulation) {
        this.simulation = simulation;
    }

    void onMarker(Consumer<? super MarkerEvent> listener) {
        simulation.onMarker((playback, placed, position) -> post(
                playback.settings,
                listener,
                new MarkerEventImpl(
                        PlayingEffectImpl.of(playback.settings),
                        placed.marker().name(),
                        Optional.ofNullable(placed.sound()).map(FileRef::path),
                        position)));
    }

    /** Returns a listener for the simulation that holds each event for the game's. */
    ParticleListener posting(Consumer<? super ParticleEvent> listener) {
        return (source, particle) -> post(
                source.playback.settings,
                listener,
                new ParticleEventImpl(
                        PlayingEffectImpl.of(source.playback.settings),
                        source.emitter().name(),
                        inWorld(particle.shown, source.playback),
                        inWorld(particle.velocity, source.playback)));
    }

    /** A listener may update the system. The events of that update wait for the next, so that this one ends. */
    void dispatch() {
        if (dispatching) {
            return;
        }
        dispatching = true;
        try {
            // Threads post in any order, but each instance's events come from one.
            pending.sort(BY_INSTANCE);
            for (int i = 0; i < pending.size(); i++) {
                due.add(pending.get(i));
            }
            pending.clear();
            while (!due.isEmpty()) {
                due.removeFirst().call.run();
            }
        } finally {
            dispatching = false;
        }
    }

    void postFinish(InstanceSettings instance) {
        PlayingEffectImpl handle = PlayingEffectImpl.of(instance);
        Consumer<? super PlayingEffect> listener = handle.finishListener();
        if (listener != null) {
            post(instance, listener, handle);
        }
    }

    private synchronized <E> void post(InstanceSettings instance, Consumer<? super E> listener, E event) {
        pending.add(new Pending(instance.serial, () -> listener.accept(event)));
    }

    private static Vec3 inWorld(float[] simulated, EffectPlayback playback) {
        float[] vector = simulated.clone();
        playback.motion.deformation().apply(vector);
        return new Vec3(vector[0], vector[1], vector[2]);
    }
}
