package mote.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import mote.compile.CompiledLaunch;
import mote.particle.Playback;
import mote.project.Dialect;
import mote.state.SimulationState;

/** The effects that have been started and still have emitters to launch. */
final class Schedule implements SimulationState {
    private final List<Pending> effects = new ArrayList<>();

    private record Pending(Playback playback, int run, float startTime, List<CompiledLaunch> launches)
            implements SimulationState {}

    void add(Playback playback, float startTime) {
        List<CompiledLaunch> launches = new ArrayList<>(playback.effect.launches());
        launches.removeIf(launch -> launch.dialect() != Dialect.CONFETTI);
        effects.add(new Pending(playback, playback.run(), startTime, launches));
        playback.hold();
    }

    /** Hands over what is due. Swap-removal makes n launches that are due together come in the order 0, n−1, …, 1. */
    void launchDue(float time, BiConsumer<Playback, CompiledLaunch> launcher) {
        for (int e = 0; e < effects.size(); ) {
            Pending effect = effects.get(e);
            if (effect.run() != effect.playback().run()) {
                effect.launches().clear();
            }
            for (int i = 0; i < effect.launches().size(); ) {
                if (time
                        >= effect.startTime()
                                + effect.launches().get(i).source().timeRange().spawnTime()) {
                    launcher.accept(effect.playback(), swapRemove(effect.launches(), i));
                } else {
                    i++;
                }
            }
            if (effect.launches().isEmpty()) {
                swapRemove(effects, e).playback().release();
            } else {
                e++;
            }
        }
    }

    static <T> T swapRemove(List<T> list, int index) {
        T removed = list.set(index, list.getLast());
        list.removeLast();
        return removed;
    }
}
