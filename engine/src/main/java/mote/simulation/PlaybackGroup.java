package mote.simulation;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;
import mote.simulation.dialect.mote.WorldGroup;

/** Some simulators of one effect. They keep their small blocks together, and their steps in a frame are one job. */
final class PlaybackGroup implements SimulationState {
    /**
     * More would gain little, and leave the threads too few jobs. It cannot follow their number, since it decides which
     * instance spawns first when a system's limit is near.
     */
    private static final int SIZE = 16;

    final WorldGroup worlds;

    /** Its place among its effect's groups. */
    final int index;

    /** Those that have yet to finish this frame. */
    final transient List<PlaybackSimulator> due = new ArrayList<>();

    private final RunningEffect effect;
    private final List<PlaybackSimulator> idle = new ArrayList<>();
    private int playing;

    PlaybackGroup(RunningEffect effect, int index) {
        this.effect = effect;
        this.index = index;
        worlds = effect.project.newWorldGroup();
    }

    boolean isFull() {
        return playing == SIZE;
    }

    /** Returns a simulator that is not playing. */
    PlaybackSimulator take() {
        playing++;
        return idle.isEmpty() ? effect.project.newSimulator(effect, this) : idle.removeLast();
    }

    void release(PlaybackSimulator simulator) {
        playing--;
        idle.add(simulator);
    }

    /** Takes the steps of those that are due: the first of each together, then the second, and so on. */
    void takeSteps() {
        InstancePrefetcher.beforeStepping(due);
        while (!due.isEmpty()) {
            int kept = 0;
            for (int i = 0; i < due.size(); i++) {
                if (due.get(i).beginNextStep() && kept++ < i) {
                    due.set(kept - 1, due.get(i));
                }
            }
            while (due.size() > kept) {
                due.removeLast();
            }
            worlds.step();
        }
    }
}
