package mote.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mote.compile.CompiledLaunch;

/** The effects that have been started and still have emitters to launch. */
final class Schedule {
    private final List<Pending> effects = new ArrayList<>();

    private record Pending(float startTime, List<CompiledLaunch> launches) {}

    void add(float startTime, List<CompiledLaunch> launches) {
        effects.add(new Pending(startTime, new ArrayList<>(launches)));
    }

    boolean isEmpty() {
        return effects.isEmpty();
    }

    /** Hands over what is due. Swap-removal makes n launches that are due together come in the order 0, n−1, …, 1. */
    void launchDue(float time, Consumer<CompiledLaunch> launcher) {
        for (int e = 0; e < effects.size(); ) {
            Pending effect = effects.get(e);
            for (int i = 0; i < effect.launches().size(); ) {
                if (time
                        >= effect.startTime()
                                + effect.launches().get(i).source().timeRange().spawnTime()) {
                    launcher.accept(swapRemove(effect.launches(), i));
                } else {
                    i++;
                }
            }
            if (effect.launches().isEmpty()) {
                swapRemove(effects, e);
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
