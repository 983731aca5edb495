package mote.benchmark;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.WorkerPool;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One step of the same fountain of 100,000 particles in three engines, on one thread, up to each particle's colour and
 * size.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 6, time = 1)
@Fork(2)
@State(Scope.Thread)
public class FountainBenchmark {
    private static final int SETTLING_STEPS = 180;

    @Param({"confetti", "mote", "libGDX"})
    public String engine = "";

    private Supplier<Integer> step = () -> 0;

    @Setup
    public void start() {
        step = switch (engine) {
            case "confetti" -> stepOf(BenchmarkScenes.read("fountain-100k.json"));
            case "mote" -> stepOf(BenchmarkScenes.inMoteDialect(BenchmarkScenes.read("fountain-100k.json")));
            default -> new GdxFountain()::step;
        };
        int particles = IntStream.range(0, SETTLING_STEPS).map(_ -> step.get()).reduce(0, (_, last) -> last);
        if (Math.abs(particles - 100_000) > 3000) {
            throw new IllegalStateException(engine + " has " + particles + " particles, so the race is not fair");
        }
    }

    @Benchmark
    public int step() {
        return step.get();
    }

    /** It asks for every colour, since the {@code mote} dialect computes colours only on demand. */
    private static Supplier<Integer> stepOf(Project project) {
        Simulation simulation = BenchmarkScenes.after(0, project, WorkerPool.SINGLE_THREADED);
        return () -> {
            simulation.step();
            int particles = 0;
            for (ParticleBlock block : simulation.contents().pools().getFirst().blocks()) {
                particles += block.color().lanes() > 0 ? block.count() : 0;
            }
            return particles;
        };
    }
}
