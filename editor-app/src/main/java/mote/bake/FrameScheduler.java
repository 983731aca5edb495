package mote.bake;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** Fits frames to an effect, as far as the options allow. Its messages name the options as the command line does. */
final class FrameScheduler {
    /** For a steady effect. */
    private static final int DEFAULT_FRAMES = 64;
    /** The fraction of a loop over which its end fades into its beginning. */
    private static final double OVERLAP = 0.25;
    /** The same for a whole cycle, whose ends are nearly alike already. */
    private static final double CYCLE_OVERLAP = 0.08;
    /** The fraction by which a cycle may be played faster or slower, to take whole frames at a given rate. */
    private static final double MAX_RETIMING = 0.02;
    /** How far, in frames, the measured end of an effect may be off. */
    private static final double END_TOLERANCE = 0.25;

    private final BakeTiming timing;
    private final PlayRange range;
    private final double start;
    /** Seconds that would show all of the effect. */
    private final OptionalDouble whole;

    private final FrameTimes frameTimes;

    FrameScheduler(BakeTiming timing, PlayRange range) {
        this.timing = timing;
        this.range = range;
        start = Objects.requireNonNullElse(
                timing.start(), timing.loop() && range instanceof PlayRange.OneShot ? 0 : range.start());
        whole = switch (range) {
            case PlayRange.OneShot once
            when once.end() > start && Double.isFinite(once.end()) -> OptionalDouble.of(once.end() - start);
            case PlayRange.Cycle cycle -> OptionalDouble.of(cycle.length());
            default -> OptionalDouble.empty();
        };
        frameTimes = fit();
    }

    /** The nearest to what was asked for, even if {@link #requireFit} refuses it. */
    FrameTimes frameTimes() {
        return frameTimes;
    }

    /** Throws {@link BakeOptionsException} if the frames cannot cover the effect at its own speed. */
    void requireFit() {
        if (isAutomatic()
                && timing.loop()
                && range instanceof PlayRange.Cycle cycle
                && cycle.commonPeriod().isEmpty()) {
            throw new BakeOptionsException(
                    unrelated(cycle) + "; make one a multiple of the other, or choose a length with --duration");
        }
        if (isAutomatic() && timing.rate() != null) {
            requireFit(whole.orElseThrow(), timing.rate());
        }
        double maxRate = timing.limits().maxRate();
        if (frameTimes.rate() > maxRate) {
            double seconds = frameTimes.frames() / frameTimes.rate();
            throw new BakeOptionsException(frameTimes.frames() + " frames in " + print(seconds) + " s are "
                    + print(frameTimes.rate()) + " a second, and this kind of file plays at most " + print(maxRate)
                    + "; set --frames to " + Math.max((int) (seconds * maxRate), 1) + " or fewer");
        }
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        double seconds = frameTimes.frames() * frameTimes.interval();
        if (timing.duration() == null && whole.isPresent() && whole.getAsDouble() > seconds + frameTimes.interval()) {
            warnings.add("these frames cover " + print(seconds) + " s of the " + print(whole.getAsDouble())
                    + " s that the effect takes; leave out --fps or --frames to cover it all");
        }
        if (isAutomatic()
                && range instanceof PlayRange.Cycle cycle
                && cycle.commonPeriod().isEmpty()) {
            warnings.add(unrelated(cycle) + ", so this is one cycle of the longest");
        }
        if (isAutomatic() && timing.frames() == null && frameTimes.rate() < 1) {
            warnings.add("the effect takes " + print(seconds) + " s, so each frame lasts "
                    + print(frameTimes.interval()) + " s; choose a part with --duration");
        }
        return warnings;
    }

    /** Whether it is the effect that decides the length. */
    private boolean isAutomatic() {
        return whole.isPresent() && timing.duration() == null && (timing.rate() == null || timing.frames() == null);
    }

    private FrameTimes fit() {
        Integer cells = timing.limits().cells();
        Integer given = timing.frameCount();
        Double rate = timing.rate();
        OptionalDouble length = timing.duration() == null ? whole : OptionalDouble.of(timing.duration());
        if (length.isEmpty() || (given != null && rate != null)) {
            double framesPerSecond =
                    Objects.requireNonNullElse(rate, timing.limits().defaultRate());
            int frames = given != null ? given : Objects.requireNonNullElse(cells, DEFAULT_FRAMES);
            return frameTimes(Math.min(frames, BakeTiming.MAX_FRAMES), 1 / framesPerSecond, framesPerSecond);
        }
        double seconds = length.getAsDouble();
        if (rate == null && (given != null || cells != null)) {
            int frames = given != null ? given : Objects.requireNonNull(cells);
            double interval = Math.max(seconds / frames, intervalToLastAppearance(frames));
            return frameTimes(frames, interval, 1 / interval);
        }
        double framesPerSecond =
                Objects.requireNonNullElse(rate, timing.limits().defaultRate());
        long needed = framesFor(seconds, framesPerSecond);
        int frames = (int) Math.min(needed, BakeTiming.MAX_FRAMES);
        double interval =
                frames < needed || (isAutomatic() && isLoopedCycle()) ? seconds / frames : 1 / framesPerSecond;
        return frameTimes(frames, interval, rate != null ? rate : 1 / interval);
    }

    /** A flash that comes after a pause, and is shorter than a frame, would fall between the last frame and the end. */
    private double intervalToLastAppearance(int frames) {
        return isAutomatic()
                        && frames > 1
                        && range instanceof PlayRange.OneShot once
                        && once.lastAppearance() > once.end() - (once.end() - start) / frames
                ? ((once.lastAppearance() + once.end()) / 2 - start) / (frames - 1)
                : 0;
    }

    private long framesFor(double seconds, double rate) {
        boolean toTheEnd = isAutomatic() && range instanceof PlayRange.OneShot;
        return Math.max(toTheEnd ? (long) Math.ceil(seconds * rate - END_TOLERANCE) : Math.round(seconds * rate), 1);
    }

    private void requireFit(double seconds, double rate) {
        long needed = framesFor(seconds, rate);
        Integer cells = timing.limits().cells();
        String takes = "at " + print(rate) + " frames a second the effect's " + print(seconds) + " s take " + needed
                + " frames";
        if (cells != null && needed > cells) {
            throw new BakeOptionsException(takes + ", and the sheet has " + cells
                    + " cells; leave out --fps, use a larger --grid, or choose a part with --duration");
        } else if (cells != null && needed < cells) {
            throw new BakeOptionsException(takes + ", and would leave " + (cells - needed)
                    + " cells empty; leave out --fps, use a --grid of " + needed + " cells, or add --frames " + needed);
        } else if (needed > BakeTiming.MAX_FRAMES) {
            throw new BakeOptionsException(takes + ", and a bake has at most " + BakeTiming.MAX_FRAMES
                    + "; lower --fps, or choose a part with --duration");
        } else if (isLoopedCycle() && Math.abs((double) needed / (seconds * rate) - 1) > MAX_RETIMING) {
            throw new BakeOptionsException("a cycle of " + print(seconds) + " s is not a whole number of frames at "
                    + print(rate) + " a second; set --fps to " + print((double) needed / seconds));
        }
    }

    private boolean isLoopedCycle() {
        return timing.loop() && range instanceof PlayRange.Cycle;
    }

    private FrameTimes frameTimes(int frames, double interval, double rate) {
        double seconds = frames * interval;
        double overlap = switch (range) {
            // Baked from nothing to nothing, it loops as it is, and a fade would only spoil its start.
            case PlayRange.OneShot once ->
                start < once.start() && start + seconds + interval / 2 >= once.end() ? 0 : OVERLAP;
            case PlayRange.Cycle cycle ->
                cycle.commonPeriod().isPresent() && Math.abs(seconds - cycle.length()) < interval
                        ? CYCLE_OVERLAP
                        : OVERLAP;
            case PlayRange.Steady _ -> OVERLAP;
        };
        return new FrameTimes(
                start, interval, rate, frames, timing.loop() ? (int) Math.ceil(overlap * (frames - 1)) : 0);
    }

    private static String unrelated(PlayRange.Cycle cycle) {
        return "its loops of "
                + cycle.periods().stream().map(FrameScheduler::print).collect(Collectors.joining(" s and "))
                + " s do not meet again within " + print(PlayRange.Cycle.MAX_COMMON_PERIOD) + " s";
    }

    private static String print(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }
}
