package mote.simulation;

import java.util.ArrayList;
import java.util.List;
import mote.simulation.particle.SystemContext;
import mote.simulation.particle.WorkerPool;

/** Advances the instances of a simulation by a frame: the small ones on several threads, a few to each job. */
final class FrameJobs implements WorkerPool.Job {
    private static final int INSTANCES_PER_JOB = 4;

    private final List<EffectInstance> parallel = new ArrayList<>();
    private double seconds;
    private double speed;
    private boolean willBeDrawn;

    void advance(
            List<EffectInstance> instances,
            SystemContext system,
            double frameSeconds,
            double timeScale,
            boolean isDrawn) {
        seconds = frameSeconds;
        speed = timeScale;
        willBeDrawn = isDrawn;
        parallel.clear();
        for (int i = 0; i < instances.size(); i++) {
            if (instances.get(i).canAdvanceInParallel()) {
                parallel.add(instances.get(i));
            } else {
                instances.get(i).advance(seconds, speed, willBeDrawn);
            }
        }
        system.runInParallel(Math.ceilDiv(parallel.size(), INSTANCES_PER_JOB), this);
    }

    @Override
    public void run(int number, int worker) {
        for (int i = number * INSTANCES_PER_JOB; i < Math.min((number + 1) * INSTANCES_PER_JOB, parallel.size()); i++) {
            parallel.get(i).advance(seconds, speed, willBeDrawn);
        }
    }
}
