package mote.api.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import mote.api.MarkerEvent;
import mote.api.ParticleEvent;
import mote.api.PlayingEffect;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleListener;
import mote.spi.Vec3;

/** Holds the events of an update until it has finished, so that a listener may safely do anything to its system. */
final class EventQueue {
    private final Simulation simulation;
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private boolean dispatching;

    private record MarkerEventImpl(PlayingEffect effect, String name, Vec3 position) implements MarkerEvent {}

    private record ParticleEventImpl(PlayingEffect effect, String emitter, Vec3 position, Vec3 velocity)
            implements ParticleEvent {}

    EventQueue(Simulation simulation) {
        this.simulation = simulation;
        simulation.onFinish(this::postFinish);
    }

    void onMarker(Consumer<? super MarkerEvent> listener) {
        simulation.onMarker((playback, name, position) ->
                post(listener, new MarkerEventImpl(PlayingEffectImpl.of(playback.settings), name, position)));
    }

    /** Returns a listener for the simulation that holds each event for the game's. */
    ParticleListener posting(Consumer<? super ParticleEvent> listener) {
        return (source, particle) -> post(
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
            for (int left = pending.size(); left > 0; left--) {
                pending.removeFirst().run();
            }
        } finally {
            dispatching = false;
        }
    }

    private void postFinish(EffectInstance instance) {
        PlayingEffectImpl handle = PlayingEffectImpl.of(instance.settings);
        Consumer<? super PlayingEffect> listener = handle.finishListener();
        if (listener != null) {
            post(listener, handle);
        }
    }

    private <E> void post(Consumer<? super E> listener, E event) {
        pending.add(() -> listener.accept(event));
    }

    private static Vec3 inWorld(float[] simulated, EffectPlayback playback) {
        float[] vector = simulated.clone();
        playback.motion.deformation().apply(vector);
        return new Vec3(vector[0], vector[1], vector[2]);
    }
}
