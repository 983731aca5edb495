package mote.path;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import mote.particle.Budget;
import mote.particle.Playback;
import mote.state.SimulationState;

/** Paths in Confetti's order, with the storage of removed ones kept for new ones. */
final class PathList<P extends Polyline> implements SimulationState {
    private final List<P> live = new ArrayList<>();
    private final List<P> spare = new ArrayList<>();
    private final Supplier<P> maker;
    private final Budget points;

    PathList(Supplier<P> maker, Budget points) {
        this.maker = maker;
        this.points = points;
    }

    List<P> live() {
        return live;
    }

    P add(Playback playback, int emitter, long from, long to) {
        playback.hold();
        P path = spare.isEmpty() ? maker.get() : spare.removeLast();
        path.restart(playback, emitter, from, to);
        live.add(path);
        return path;
    }

    /** The last takes its place, so remove from the highest index down. */
    void swapRemove(int index) {
        P removed = live.get(index);
        points.giveBack(removed.size());
        removed.playback().release();
        spare.add(removed);
        live.set(index, live.getLast());
        live.removeLast();
    }
}
