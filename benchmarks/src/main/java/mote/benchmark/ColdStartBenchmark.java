package mote.benchmark;

import java.util.List;
import java.util.stream.DoubleStream;
import mote.api.EffectException;
import mote.api.EffectLibrary;

/** Compares the first frames of a JVM with the same frames once it has compiled the engine. */
public final class ColdStartBenchmark {
    private static final int UNTIMED_REPEATS = 10;
    private static final int TIMED_REPEATS = 5;

    private ColdStartBenchmark() {}

    /** The arguments are the seconds to warm up for, and exports of presets. */
    public static void main(String[] arguments) throws EffectException {
        List<EffectLibrary> presets = BusyGame.librariesOf(List.of(arguments).subList(1, arguments.length));
        new BusyGame(presets, 0, 1).system.warmUp(Double.parseDouble(arguments[0]));
        double cold = firstFrames(presets);
        for (int i = 0; i < UNTIMED_REPEATS; i++) {
            firstFrames(presets);
        }
        double warm = Timing.median(DoubleStream.generate(() -> firstFrames(presets))
                .limit(TIMED_REPEATS)
                .toArray());
        Timing.print("after warmUp(%s): %.1f ms a frame, %.2f times the warm figure", arguments[0], cold, cold / warm);
    }

    /** Returns the mean milliseconds of the first 120 frames of 300 instances that start together. */
    private static double firstFrames(List<EffectLibrary> libraries) {
        GameLoad load = new BusyGame(libraries, 300, 1).load;
        load.startAll();
        return load.measure(120).mean();
    }
}
