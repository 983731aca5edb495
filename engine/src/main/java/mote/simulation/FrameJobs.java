package mote.simulation;

import java.util.ArrayList;
import java.util.List;
import mote.simulation.particle.SystemContext;
import mote.simulation.particle.WorkerPool;

/** Takes the steps of a frame's instances: the small ones on several threads, a {@link PlaybackGroup} to each job. */
final class FrameJobs implements WorkerPool.Job {
    private final List<PlaybackSimulator> alone = new ArrayList<>();
    private final List<PlaybackGroup> groups = new ArrayList<>();

    /** Forgets the last frame, and whatever an exception has left of it. */
    void clear() {
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).due.clear();
        }
        groups.clear();
        alone.clear();
    }

    /** The instance must have been given its frame. */
    void add(EffectInstance instance) {
        boolean isParallel = instance.canAdvanceInParallel();
        for (int i = 0; i < instance.playbacks().size(); i++) {
            PlaybackSimulator simulator = instance.playbacks().get(i);
            if (isParallel && simulator.group.due.isEmpty()) {
                groups.add(simulator.group);
            }
            (isParallel ? simulator.group.due : alone).add(simulator);
        }
    }

    void takeSteps(SystemContext system) {
        for (int i = 0; i < alone.size(); i++) {
            while (alone.get(i).beginNextStep()) {
                alone.get(i).group.worlds.step();
            }
        }
        system.runInParallel(groups.size(), this);
    }

    @Override
    public void run(int number, int worker) {
        groups.get(number).takeSteps();
    }
}
