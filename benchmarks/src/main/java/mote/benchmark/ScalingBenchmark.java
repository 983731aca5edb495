package mote.benchmark;

import static mote.benchmark.Timing.medianMillis;
import static mote.benchmark.Timing.print;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/**
 * Prints the figures about memory, growth and latency. Arguments choose among them by name; without any it takes all.
 */
public final class ScalingBenchmark {
    private static final int INTS_PER_LINE = 16;
    private static final WorkerPool WORKERS =
            new WorkerPool(Runtime.getRuntime().availableProcessors());

    private ScalingBenchmark() {}

    public static void main(String[] arguments) {
        Map<String, Runnable> all = new LinkedHashMap<>();
        all.put("memory", ScalingBenchmark::memory);
        all.put("latency", ScalingBenchmark::latency);
        all.put("growth", ScalingBenchmark::growth);
        all.put("hour", ScalingBenchmark::hour);
        all.forEach((name, measure) -> {
            if (arguments.length == 0 || List.of(arguments).contains(name)) {
                measure.run();
            }
        });
    }

    private static void memory() {
        Project fountain = BenchmarkScenes.read("fountain-1m.json");
        List.of(fountain, BenchmarkScenes.inMoteDialect(fountain)).forEach(project -> {
            long before = heap();
            Simulation simulation = BenchmarkScenes.after(300, project, WORKERS);
            long taken = heap() - before;
            print(
                    "fountain-1m: %.1f bytes of heap a particle, %d numbers",
                    (double) taken / simulation.particleCount(),
                    simulation.contents().pools().getFirst().wordsPerParticle());
        });
    }

    /** Reads each cache line of 16 MB, about what a crowd's frame reads, in three ways. */
    private static void latency() {
        int lines = 1 << 18;
        List<Integer> shuffled = IntStream.range(0, lines)
                .mapToObj(line -> INTS_PER_LINE * line)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(shuffled, new Random(1));
        int[] order = shuffled.stream().mapToInt(Integer::intValue).toArray();
        int[] memory = new int[INTS_PER_LINE * lines];
        for (int i = 0; i < lines; i++) {
            memory[order[i]] = order[(i + 1) % lines];
        }
        // Each result is stored in an unused entry, so that the JIT keeps its reads.
        double inOrder = medianMillis(21, () -> {
            int sum = 0;
            for (int at = 0; at < memory.length; at += INTS_PER_LINE) {
                sum += memory[at];
            }
            memory[1] = sum;
        });
        double scattered = medianMillis(21, () -> {
            int sum = 0;
            for (int at : order) {
                sum += memory[at];
            }
            memory[1] = sum;
        });
        double chained = medianMillis(21, () -> {
            int at = 0;
            for (int i = 0; i < lines; i++) {
                at = memory[at];
            }
            memory[1] = at;
        });
        print(
                "a cache line: %.1f ns in order, %.1f ns scattered, %.0f ns if each gives the address of the next",
                1e6 * inOrder / lines, 1e6 * scattered / lines, 1e6 * chained / lines);
    }

    private static void growth() {
        grow(
                "fountain",
                180,
                count -> BenchmarkScenes.read(count < 1_000_000 ? "fountain-100k.json" : "fountain-1m.json"));
        grow(
                "flocking",
                10,
                count -> BenchmarkScenes.with(
                        BenchmarkScenes.with(
                                BenchmarkScenes.with(
                                        BenchmarkScenes.inMoteDialect(cloud(count)),
                                        "particleEmitterDescriptors/0/ribbonConfiguration",
                                        "null"),
                                "forceFields",
                                "[{id: 0, type: 'Flocking', radius: 1.2, cohesion: 0}]"),
                        "particleEmitterDescriptors/0/forceFieldIds",
                        "[0]"));
        grow(
                "plexus",
                10,
                count -> BenchmarkScenes.with(
                        cloud(count), "particleLinkers/0/connectionRules/0/maximumDistance", "0.6"));
    }

    /** As dense as the plexus scene, whatever the count. */
    private static Project cloud(int count) {
        double half = 6 * Math.cbrt(count / 2000.0);
        return BenchmarkScenes.with(
                BenchmarkScenes.with(
                        BenchmarkScenes.read("plexus-2k.json"), "emissionPatterns/0/count", Integer.toString(count)),
                "particleSpawners/0/positionAttributeGenerator",
                String.format(
                        Locale.ROOT, "{type: 'Random', minimum: [-%f, -%<f, -%<f], maximum: [%<f, %<f, %<f]}", half));
    }

    private static void grow(String name, int settlingSteps, IntFunction<Project> scene) {
        double[] millis = IntStream.of(100_000, 1_000_000)
                .mapToDouble(count ->
                        medianMillis(21, BenchmarkScenes.after(settlingSteps, scene.apply(count), WORKERS)::step))
                .toArray();
        print(
                "%s: %.2f ms a step for 100,000, %.1f ms for a million, %.1f times as long",
                name, millis[0], millis[1], millis[1] / millis[0]);
    }

    private static void hour() {
        Simulation simulation = BenchmarkScenes.after(0, BenchmarkScenes.read("subemitters.json"), WORKERS);
        for (int minutes : new int[] {1, 10, 30, 59}) {
            while (simulation.steps() < 3600L * minutes) {
                simulation.step();
            }
            print(
                    "subemitters after %d min: %.1f MB of heap, %,d particles",
                    minutes, (double) heap() / 1e6, simulation.particleCount());
        }
    }

    private static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
