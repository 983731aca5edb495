package mote.render.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mote.base.math.IndexSorter;
import mote.render.element.Element;
import mote.render.element.ElementList;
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

        /** Tasks are done in the order of these, so that blocks which share columns are written together. */
        int sortKey;

        int count;
        int firstFloat;
        float tag;
    }

    private final List<Task> tasks = new ArrayList<>();
    private final WorkerPool workers;
    private final ParticleWriter[] writers;
    private final IndexSorter sorter = new IndexSorter();
    private int taskCount;

    /** The end of each job's tasks, in that order. */
    private int[] jobEnds = new int[16];

    private int jobCount;
    private float[] out = {};

    ParticleJobs(WorkerPool workers) {
        this.workers = workers;
        writers = Stream.generate(ParticleWriter::new).limit(workers.size()).toArray(ParticleWriter[]::new);
    }

    void clear() {
        taskCount = 0;
    }

    /** Keeps room in the list's open run, and returns a task to describe what goes there; null if there is no room. */
    @Nullable
    Task add(int count, ElementList list) {
        if (count == 0 || !list.reserve(count * Element.STRIDE)) {
            return null;
        }
        if (taskCount == tasks.size()) {
            tasks.add(new Task());
        }
        Task task = tasks.get(taskCount++);
        task.layer = null;
        task.range = null;
        task.sortKey = 0;
        task.count = count;
        task.firstFloat = list.size();
        task.tag = (float) list.tag();
        list.commit(count * Element.STRIDE);
        return task;
    }

    /** Does all tasks. The list must not grow any more. */
    void finish(ElementList list) {
        sorter.reset(taskCount);
        for (int i = 0; i < taskCount; i++) {
            sorter.setKey(i, tasks.get(i).sortKey);
        }
        sorter.sort();
        jobCount = 0;
        for (int place = 0, particles = 0; place < taskCount; place++) {
            particles += tasks.get(sorter.get(place)).count;
            if (particles >= PARTICLES_PER_JOB || place == taskCount - 1) {
                endJob(place + 1);
                particles = 0;
            }
        }
        out = list.array();
        workers.run(jobCount, this);
    }

    @Override
    public void run(int number, int worker) {
        for (int place = number == 0 ? 0 : jobEnds[number - 1]; place < jobEnds[number]; place++) {
            writers[worker].write(tasks.get(sorter.get(place)), out);
        }
        writers[worker].flush(out);
    }

    private void endJob(int end) {
        if (jobCount == jobEnds.length) {
            jobEnds = Arrays.copyOf(jobEnds, 2 * jobCount);
        }
        jobEnds[jobCount++] = end;
    }
}
