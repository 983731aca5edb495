package mote.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** Measures times, and prints them the same way in every locale. */
final class Timing {
    private Timing() {}

    static double medianMillis(int times, Runnable work) {
        return median(IntStream.range(0, times).mapToDouble(_ -> millis(work)).toArray());
    }

    static double millis(Runnable work) {
        long began = System.nanoTime();
        work.run();
        return (double) (System.nanoTime() - began) / 1e6;
    }

    /** Returns the CPU time that this thread spends on it. */
    static double cpuMillis(Runnable work) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long began = threads.getCurrentThreadCpuTime();
        work.run();
        return (double) (threads.getCurrentThreadCpuTime() - began) / 1e6;
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
