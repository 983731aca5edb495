package mote.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mote.simulation.dialect.mote.StorePrefetcher;
import mote.simulation.particle.SystemContext;
import mote.simulation.particle.WorkerPool;

/** Advances the instances of a simulation by a frame: the small ones on several threads, a few to each job. */
final class FrameJobs implements WorkerPool.Job {
    private static final int INSTANCES_PER_JOB = 8;

    private final List<EffectInstance> parallel = new ArrayList<>();
    private final List<StorePrefetcher> prefetchers;
    private boolean prefetches;
    private double seconds;
    private double speed;

    FrameJobs(WorkerPool workers) {
        prefetchers =
                Stream.generate(StorePrefetcher::new).limit(workers.size()).toList();
    }

    void advance(List<EffectInstance> instances, SystemContext system, double frameSeconds, double timeScale) {
        seconds = frameSeconds;
        speed = timeScale;
        prefetches = system.emitters.used() >= StorePrefetcher.MIN_STORES;
        parallel.clear();
        for (int i = 0; i < instances.size(); i++) {
            if (instances.get(i).canAdvanceInParallel()) {
                parallel.add(instances.get(i));
            } else {
                instances.get(i).advance(seconds, speed);
            }
        }
        system.runInParallel(Math.ceilDiv(parallel.size(), INSTANCES_PER_JOB), this);
    }

    @Override
    public void run(int number, int worker) {
        int end = Math.min((number + 1) * INSTANCES_PER_JOB, parallel.size());
        for (int i = number * INSTANCES_PER_JOB, fetched = i; i < end; i++) {
            if (prefetches && i == fetched) {
                fetched = prefetch(i, end, prefetchers.get(worker));
            }
            parallel.get(i).advance(seconds, speed);
        }
    }

    /** Prefetches as many of a range of instances as make a group, and returns their end. */
    private int prefetch(int start, int end, StorePrefetcher prefetcher) {
        int next = start;
        while (next < end && !prefetcher.isFull()) {
            parallel.get(next++).prefetch(seconds * speed, prefetcher);
        }
        prefetcher.fetchForStep();
        return next;
    }
}
