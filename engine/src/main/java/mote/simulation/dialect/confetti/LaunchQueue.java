package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.particle.EffectPlayback;

/** The effects that have been started and still have emitters to launch. */
final class LaunchQueue implements SimulationState {
    private final List<Pending> effects = new ArrayList<>();

    private record Pending(EffectPlayback playback, float startTime, List<CompiledLaunch> launches)
            implements SimulationState {}

    void add(EffectPlayback playback, float startTime) {
        List<CompiledLaunch> launches = new ArrayList<>(playback.effect.confettiLaunches());
        effects.add(new Pending(playback, startTime, launches));
        playback.retain();
    }

    void removeIf(Predicate<EffectPlayback> isRemoved) {
        effects.removeIf(effect -> isRemoved.test(effect.playback()));
    }

    /** Launches what is due. Swap-removal makes n launches that are due together come in the order 0, n−1, …, 1. */
    void launchDue(float time, BiConsumer<EffectPlayback, CompiledLaunch> launcher) {
        for (int e = 0; e < effects.size(); ) {
            Pending effect = effects.get(e);
            if (effect.playback().isStopped()) {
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
