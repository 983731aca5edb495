package mote.simulation.path;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import mote.base.state.SimulationState;
import mote.simulation.particle.CountLimit;
import mote.simulation.particle.EffectPlayback;

/** Paths in Confetti's order, with the storage of removed ones kept for new ones. */
final class PathList<P extends Polyline> implements SimulationState {
    private final List<P> live = new ArrayList<>();
    private final List<P> spare = new ArrayList<>();
    private final Supplier<P> factory;
    private final CountLimit points;

    PathList(Supplier<P> factory, CountLimit points) {
        this.factory = factory;
        this.points = points;
    }

    List<P> live() {
        return live;
    }

    P add(EffectPlayback playback, int emitter, long from, long to) {
        playback.retain();
        P path = spare.isEmpty() ? factory.get() : spare.removeLast();
        path.restart(playback, emitter, from, to);
        live.add(path);
        return path;
    }

    void removeIf(Predicate<? super P> condition) {
        for (int i = live.size() - 1; i >= 0; i--) {
            if (condition.test(live.get(i))) {
                swapRemove(i);
            }
        }
    }

    /** Replaces a path with the last one, so remove from the highest index down. */
    void swapRemove(int index) {
        P removed = live.get(index);
        points.release(removed.size());
        removed.playback().release();
        spare.add(removed);
        live.set(index, live.getLast());
        live.removeLast();
    }
}
