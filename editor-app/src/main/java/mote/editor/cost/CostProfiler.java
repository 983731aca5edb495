package mote.editor.cost;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.OverdrawMap;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;

/** Finds an effect's {@link PeakCosts}, one step at a time. It belongs to the thread of its renderer. */
final class CostProfiler {
    /** Drawing is slow, so it is sampled at this interval, in seconds. */
    private static final double SAMPLE_INTERVAL = 0.1;

    /** A flash may be over between two samples, so an emitter is drawn in every step for this long after a burst. */
    private static final double BURST_SECONDS = 0.15;

    /** Each step is taken in two runs and the shorter time counts, which leaves out the machine's interruptions. */
    private final FullPlaythrough run;

    private final FullPlaythrough repeat;
    private final OffscreenRenderer renderer;
    private final FrameSettings frameSettings;
    private final ElementListBuilder builder;
    private final ElementList list = new ElementList();
    private final Map<Integer, FrameCost> peaks = new HashMap<>();

    /** When each emitter last doubled its particles in a step, in seconds. */
    private final Map<Integer, Double> burstTimes = new HashMap<>();

    private Map<Integer, Integer> particles = Map.of();
    private FrameCost total = FrameCost.NONE;
    private double overdrawTime;
    private double nextSample;

    CostProfiler(DesiredSimulationState target, Viewpoint viewpoint, OffscreenRenderer renderer) {
        this.renderer = renderer;
        frameSettings = OverdrawMap.sampleSettingsFor(viewpoint);
        run = new FullPlaythrough(target, renderer.gpuSimulator().capabilities());
        repeat = new FullPlaythrough(target, renderer.gpuSimulator().capabilities());
        run.simulation().emitterTimer().enable();
        repeat.simulation().emitterTimer().enable();
        builder = new ElementListBuilder(run.simulation());
    }

    boolean isDone() {
        return run.isOver();
    }

    /** Returns the peaks so far. */
    PeakCosts peaks() {
        return new PeakCosts(Map.copyOf(peaks), total, overdrawTime, isDone());
    }

    void step() {
        measureStep();
        boolean isSampleDue = run.time() >= nextSample;
        nextSample += isSampleDue ? SAMPLE_INTERVAL : 0;
        // An emitter that has no particles left may still have trails.
        List<Integer> due = peaks.keySet().stream()
                .filter(emitter ->
                        isSampleDue || run.time() - burstTimes.getOrDefault(emitter, -BURST_SECONDS) < BURST_SECONDS)
                .toList();
        for (int emitter : due) {
            peaks.merge(emitter, measureDrawing(id -> id == emitter), FrameCost::max);
        }
        if (!due.isEmpty()) {
            FrameCost drawing = measureDrawing(_ -> true);
            overdrawTime = drawing.overdraw() > total.overdraw() ? run.time() : overdrawTime;
            total = total.max(drawing);
        }
    }

    private void measureStep() {
        run.step();
        repeat.step();
        Map<Integer, Long> nanos = run.simulation().emitterTimer().take();
        repeat.simulation().emitterTimer().take().forEach((emitter, spent) -> nanos.merge(emitter, spent, Math::min));
        Map<Integer, Integer> before = particles;
        particles = run.simulation().contents().particlesByEmitter();
        double millis = 0;
        for (Map.Entry<Integer, Integer> entry : particles.entrySet()) {
            int emitter = entry.getKey();
            FrameCost cost = new FrameCost(entry.getValue(), (double) nanos.getOrDefault(emitter, 0L) / 1e6, 0, 0);
            peaks.merge(emitter, cost, FrameCost::max);
            millis += cost.stepMillis();
            if (cost.particles() >= 2L * before.getOrDefault(emitter, 0)) {
                burstTimes.put(emitter, run.time());
            }
        }
        total = total.max(new FrameCost(run.simulation().particleCount(), millis, 0, 0));
    }

    private FrameCost measureDrawing(IntPredicate emitters) {
        builder.fill(list, frameSettings.viewpoint(), emitters);
        if (list.runs().isEmpty()) {
            return FrameCost.NONE;
        }
        double overdraw = OverdrawMap.screensFilled(renderer.renderImage(list, frameSettings));
        return new FrameCost(0, 0, renderer.drawCalls(), overdraw);
    }
}
