package mote.bake;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Trims the empty end of a play range. The last particles often fade out long before they die, and would fill cells
 * with nothing.
 */
final class EmptyFrameTrimmer {
    /** Times that are tried over the whole effect, and at least as many again around its end. */
    private static final int SAMPLES = 32;

    private final Function<double[], BitSet> trial;
    private final NavigableMap<Double, Boolean> visible = new TreeMap<>();

    /** Given ascending times, the trial sets bit i if anything is visible at time i. */
    EmptyFrameTrimmer(Function<double[], BitSet> trial) {
        this.trial = trial;
    }

    /** The draft is how the range would be baked untrimmed. */
    PlayRange trim(PlayRange range, BakeTiming timing, FrameTimes draft) {
        return switch (range) {
            case PlayRange.OneShot once when Double.isFinite(once.end()) -> trim(once, draft.frames());
            case PlayRange.Cycle cycle
            when isPlayedOnce(timing) && endsInAPause(cycle) -> {
                double end = cycle.start() + cycle.length();
                List<Double> frames =
                        evenly(cycle.start(), end, draft.frames()).boxed().toList();
                yield trim(new PlayRange.OneShot(cycle.start(), end, cycle.start(), frames), draft.frames());
            }
            default -> range;
        };
    }

    /** Only a sheet that does not loop has no use for the pause between two cycles. */
    private static boolean isPlayedOnce(BakeTiming timing) {
        return !timing.loop() && timing.limits().cells() != null && timing.start() == null && timing.duration() == null;
    }

    private boolean endsInAPause(PlayRange.Cycle cycle) {
        return trial.apply(new double[] {cycle.start() + cycle.length() * (1 - 0.5 / SAMPLES)})
                .isEmpty();
    }

    /** Finds the end to well within one frame. */
    private PlayRange.OneShot trim(PlayRange.OneShot range, int frames) {
        sample(DoubleStream.concat(
                evenly(range.start(), range.end(), SAMPLES),
                range.keyTimes().stream().mapToDouble(time -> time).filter(time -> time < range.end())));
        Optional<Double> roughly = last(true, visible);
        if (roughly.isEmpty()) {
            return range;
        }
        double spacing = (range.end() - range.start()) / SAMPLES;
        sample(evenly(
                Math.max(roughly.get() - spacing, range.start()),
                Math.min(roughly.get() + spacing, range.end()),
                Math.max(SAMPLES, frames / 8)));
        double lastSeen = last(true, visible).orElseThrow();
        double end = Objects.requireNonNullElse(visible.higherKey(lastSeen), range.end());
        double lastAppearance = last(false, visible.headMap(lastSeen, false))
                .map(visible::higherKey)
                .orElse(range.start());
        return new PlayRange.OneShot(range.start(), end, lastAppearance, range.keyTimes());
    }

    private void sample(DoubleStream sampleTimes) {
        double[] times = sampleTimes.toArray();
        Arrays.sort(times);
        BitSet seen = trial.apply(times);
        for (int i = 0; i < times.length; i++) {
            visible.put(times[i], seen.get(i));
        }
    }

    private static Optional<Double> last(boolean seen, NavigableMap<Double, Boolean> sampleTimes) {
        return sampleTimes.descendingMap().entrySet().stream()
                .filter(moment -> moment.getValue() == seen)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static DoubleStream evenly(double from, double until, int count) {
        return IntStream.range(0, count).mapToDouble(i -> from + (until - from) * i / count);
    }
}
