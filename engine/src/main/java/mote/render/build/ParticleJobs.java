package mote.render.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mote.base.math.IndexSorter;
import mote.model.project.DrawSettings;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.ReusedList;
import mote.simulation.dialect.mote.ShownBatch;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.WorkerPool;

/**
 * Writes sprites and meshes into the room that has been kept for them in an element list. Their number is known
 * beforehand, so all threads can write at once, and the result is the same.
 */
final class ParticleJobs {
    /** A job is about this many particles. Many fewer would not be worth handing out. */
    private static final int PARTICLES_PER_JOB = 768;

    private final WorkerPool workers;
    private final ParticleWriter[] writers;
    private final ElementSorter[] elementSorters;
    private final WorkerPool.Job write = this::write;
    private final WorkerPool.Job sort = this::sort;

    private final ReusedList<ParticleRange> ranges = new ReusedList<>(ParticleRange::new);

    /** Ranges are written in the order of their storage, so that blocks which share columns are written together. */
    private final IndexSorter storageOrder = new IndexSorter();

    /** The end of each job's ranges, in that order. */
    private int[] jobEnds = new int[16];

    private int jobCount;

    /** Those that are not drawn in spawn order. */
    private final List<DrawOrder.Layer> sortedLayers = new ArrayList<>();

    private float[] out = {};

    ParticleJobs(WorkerPool workers) {
        this.workers = workers;
        writers = Stream.generate(ParticleWriter::new).limit(workers.size()).toArray(ParticleWriter[]::new);
        elementSorters =
                Stream.generate(ElementSorter::new).limit(workers.size()).toArray(ElementSorter[]::new);
    }

    void clear() {
        ranges.reset();
        sortedLayers.clear();
    }

    /** Adds a range for each of a layer's blocks. They are still to be {@linkplain #place placed}. */
    void add(DrawOrder.Layer layer) {
        List<ParticleBlock> blocks = layer.store.pool().blocks();
        float lag = layer.lagFraction * layer.store.context().step();
        layer.firstRange = ranges.size();
        for (int i = 0; i < blocks.size(); i++) {
            ParticleBlock block = blocks.get(i);
            claim(layer.setup, block, block.start(), ShownBatch.endAt(block, lag)).layer = layer;
        }
        layer.endRange = ranges.size();
        if (layer.shading().effectiveSort() != DrawSettings.Sort.YOUNGEST_ON_TOP && !blocks.isEmpty()) {
            sortedLayers.add(layer);
        }
    }

    /** Keeps room for a layer that has been added, at the end of a list. */
    void place(DrawOrder.Layer layer, ElementList list) {
        for (int i = layer.firstRange; i < layer.endRange; i++) {
            place(ranges.get(i), list);
        }
    }

    /** Adds and places a range of {@code confetti} particles, whose world's clock shows a time. */
    void addConfetti(
            RenderSetupBuilder.RenderSetup setup,
            ParticleBlock block,
            int start,
            int end,
            float time,
            ElementList list) {
        ParticleRange range = claim(setup, block, start, end);
        range.layer = null;
        range.time = time;
        place(range, list);
    }

    /** Writes all ranges. The list must not grow any more. */
    void finish(ElementList list) {
        storageOrder.reset(ranges.size());
        for (int i = 0; i < ranges.size(); i++) {
            storageOrder.setKey(i, ranges.get(i).sortKey);
        }
        storageOrder.sort();
        jobCount = 0;
        for (int place = 0, particles = 0; place < ranges.size(); place++) {
            particles += ranges.get(storageOrder.get(place)).count();
            if (particles >= PARTICLES_PER_JOB || place == ranges.size() - 1) {
                endJob(place + 1);
                particles = 0;
            }
        }
        out = list.array();
        workers.run(jobCount, write);
        workers.run(sortedLayers.size(), sort);
    }

    private ParticleRange claim(RenderSetupBuilder.RenderSetup setup, ParticleBlock block, int start, int end) {
        ParticleRange range = ranges.claim();
        range.setup = setup;
        range.block = block;
        range.start = start;
        range.end = end;
        range.sortKey = block.sortKey();
        return range;
    }

    /** One that a full list has no room for becomes empty. */
    private static void place(ParticleRange range, ElementList list) {
        list.begin(range.setup.primitive());
        if (!list.reserve(range.count() * Element.STRIDE)) {
            range.end = range.start;
        }
        range.firstFloat = list.size();
        range.tag = (float) list.tag();
        list.commit(range.count() * Element.STRIDE);
    }

    private void endJob(int end) {
        if (jobCount == jobEnds.length) {
            jobEnds = Arrays.copyOf(jobEnds, 2 * jobCount);
        }
        jobEnds[jobCount++] = end;
    }

    private void write(int number, int worker) {
        int first = number == 0 ? 0 : jobEnds[number - 1];
        float sum = 0;
        for (int place = first; place < jobEnds[number]; place++) {
            sum += ranges.get(storageOrder.get(place)).prefetch(out);
        }
        Prefetch.consume(sum);
        for (int place = first; place < jobEnds[number]; place++) {
            writers[worker].write(ranges.get(storageOrder.get(place)), out);
        }
        writers[worker].flush(out);
    }

    private void sort(int number, int worker) {
        DrawOrder.Layer layer = sortedLayers.get(number);
        elementSorters[worker].sort(
                layer,
                out,
                ranges.get(layer.firstRange).firstFloat,
                ranges.get(layer.endRange - 1).endFloat());
    }
}
