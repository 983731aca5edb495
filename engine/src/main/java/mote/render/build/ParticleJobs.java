package mote.render.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.simulation.dialect.mote.StorePrefetcher;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/**
 * Writes sprites and meshes into the room that has been kept for them in an element list. Their number is known
 * beforehand, so all threads can write at once, and the result is the same.
 */
final class ParticleJobs implements WorkerPool.Job {
    /** A job is about this many particles. Many fewer would not be worth handing out. */
    private static final int PARTICLES_PER_JOB = 768;

    /** Some blocks of one layer, or a range of a {@code confetti} block, and where their elements go. */
    static final class Task {
        DrawOrder.@Nullable Layer layer;
        int firstBlock;
        int endBlock;

        ConfettiDrawer.@Nullable Range range;

        int firstFloat;
        float tag;
    }

    private final List<Task> tasks = new ArrayList<>();
    private final WorkerPool workers;
    private final ParticleWriter[] writers;
    private final List<StorePrefetcher> prefetchers;
    private boolean prefetches;
    private int taskCount;

    /** The end of each job's tasks, but for the last job's. */
    private int[] jobEnds = new int[16];

    private int jobCount;
    private int particlesInJob;
    private float[] out = {};

    ParticleJobs(WorkerPool workers) {
        this.workers = workers;
        writers = Stream.generate(ParticleWriter::new).limit(workers.size()).toArray(ParticleWriter[]::new);
        prefetchers =
                Stream.generate(StorePrefetcher::new).limit(workers.size()).toList();
    }

    void clear() {
        taskCount = jobCount = particlesInJob = 0;
    }

    /** Keeps room in the list's open run, and returns a task to describe what goes there; null if there is no room. */
    @Nullable
    Task add(int count, ElementList list) {
        if (count == 0 || !list.reserve(count * Element.STRIDE)) {
            return null;
        }
        if (particlesInJob >= PARTICLES_PER_JOB) {
            endJob();
        }
        if (taskCount == tasks.size()) {
            tasks.add(new Task());
        }
        Task task = tasks.get(taskCount++);
        task.layer = null;
        task.range = null;
        task.firstFloat = list.size();
        task.tag = (float) list.tag();
        list.commit(count * Element.STRIDE);
        particlesInJob += count;
        return task;
    }

    /** Does all tasks. The list must not grow any more. */
    void finish(ElementList list, boolean prefetchStores) {
        prefetches = prefetchStores;
        endJob();
        out = list.array();
        workers.run(jobCount, this);
    }

    @Override
    public void run(int number, int worker) {
        int first = number == 0 ? 0 : jobEnds[number - 1];
        for (int i = first, fetched = first; i < jobEnds[number]; i++) {
            if (prefetches && i == fetched) {
                fetched = prefetch(i, jobEnds[number], prefetchers.get(worker));
            }
            writers[worker].write(tasks.get(i), out);
        }
    }

    /** Prefetches as many of a range of tasks as make a group, and returns their end. */
    private int prefetch(int start, int end, StorePrefetcher prefetcher) {
        int next = start;
        while (next < end && !prefetcher.isFull()) {
            DrawOrder.Layer layer = tasks.get(next++).layer;
            if (layer != null) {
                prefetcher.add(layer.store);
            }
        }
        prefetcher.fetchForDrawing();
        return next;
    }

    private void endJob() {
        if (jobCount == jobEnds.length) {
            jobEnds = Arrays.copyOf(jobEnds, 2 * jobCount);
        }
        jobEnds[jobCount++] = taskCount;
        particlesInJob = 0;
    }
}
