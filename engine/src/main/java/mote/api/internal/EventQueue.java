package mote.api.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import mote.api.MarkerEvent;
import mote.api.ParticleEvent;
import mote.api.PlayingEffect;
import mote.simulation.Simulation;
import mote.simulation.particle.ParticleListener;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Holds the events of an update until it has finished, so that a listener may safely do anything to its system. */
final class EventQueue {
    @Nullable
    Consumer<? super MarkerEvent> markers;

    @Nullable
    Consumer<? super ParticleEvent> deaths;

    @Nullable
    Consumer<? super ParticleEvent> collisions;

    private final Deque<Runnable> pending = new ArrayDeque<>();
    private boolean dispatching;

    private record MarkerEventImpl(PlayingEffect effect, String name, Vec3 position) implements MarkerEvent {}

    private record ParticleEventImpl(PlayingEffect effect, String emitter, Vec3 position, Vec3 velocity)
            implements ParticleEvent {}

    /** Subscribes to just the events that have a listener. */
    void subscribeTo(Simulation simulation, EffectLibraryImpl library) {
        Consumer<? super MarkerEvent> listener = markers;
        if (listener != null) {
            simulation.onMarker((effectInstance, name, position) ->
                    post(listener, new MarkerEventImpl(PlayingEffectImpl.of(effectInstance), name, position)));
        }
        if (deaths != null) {
            simulation.onDeath(listener(deaths, library));
        }
        if (collisions != null) {
            simulation.onCollision(listener(collisions, library));
        }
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

    private ParticleListener listener(Consumer<? super ParticleEvent> listener, EffectLibraryImpl library) {
        return (source, particle) -> post(
                listener,
                new ParticleEventImpl(
                        PlayingEffectImpl.of(source.effectInstance),
                        library.nameOf(source.emitter()),
                        vector(particle.shown),
                        vector(particle.velocity)));
    }

    private <E> void post(Consumer<? super E> listener, E event) {
        pending.add(() -> listener.accept(event));
    }

    private static Vec3 vector(float[] components) {
        return new Vec3(components[0], components[1], components[2]);
    }
}
