package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.particle.EffectInstance;

/** The effects that have been started and still have emitters to launch. */
final class LaunchQueue implements SimulationState {
    private final List<Pending> effects = new ArrayList<>();

    private record Pending(
            EffectInstance effectInstance, int generation, float startTime, List<CompiledLaunch> launches)
            implements SimulationState {}

    void add(EffectInstance effectInstance, float startTime) {
        List<CompiledLaunch> launches = new ArrayList<>(effectInstance.effect.confettiLaunches());
        effects.add(new Pending(effectInstance, effectInstance.generation(), startTime, launches));
        effectInstance.retain();
    }

    /** Launches what is due. Swap-removal makes n launches that are due together come in the order 0, n−1, …, 1. */
    void launchDue(float time, BiConsumer<EffectInstance, CompiledLaunch> launcher) {
        for (int e = 0; e < effects.size(); ) {
            Pending effect = effects.get(e);
            if (effect.generation() != effect.effectInstance().generation()) {
                effect.launches().clear();
            }
            for (int i = 0; i < effect.launches().size(); ) {
                if (time
                        >= effect.startTime()
                                + effect.launches().get(i).source().timeRange().spawnTime()) {
                    launcher.accept(effect.effectInstance(), swapRemove(effect.launches(), i));
                } else {
                    i++;
                }
            }
            if (effect.launches().isEmpty()) {
                swapRemove(effects, e).effectInstance().release();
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
