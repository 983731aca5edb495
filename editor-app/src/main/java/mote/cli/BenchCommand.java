package mote.cli;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import mote.bake.BakeSource;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.gl.simulation.GpuSimulator;
import mote.model.project.Project;
import mote.model.project.SimulationMode;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Times an effect's simulation steps and draw lists, and counts its draw calls.")
final class BenchCommand extends SimulatingCommand {
    private static final int MAX_STEPS = 10_000_000;
    private static final int MAX_INSTANCES = 100_000;

    /** Frames are timed after the steps, so that they leave the steps' caches and garbage alone. */
    private static final int MAX_FRAMES = 120;

    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    @Option(
            names = "--warm",
            paramLabel = "N",
            description = "Steps to take before measuring (default: ${DEFAULT-VALUE}).")
    private int warm = 180;

    @Option(names = "--steps", paramLabel = "M", description = "Steps to measure (default: ${DEFAULT-VALUE}).")
    private int steps = 240;

    @Option(
            names = "--instances",
            paramLabel = "N",
            description = "Keep this many moving instances playing, and replace each that ends.")
    private @Nullable Integer instances;

    @Option(names = "--cpu", description = "Run GPU and stateless emitters on the CPU, which needs no OpenGL.")
    private boolean cpuOnly;

    @Option(names = "--json", description = "Print JSON instead of a table.")
    private boolean json;

    private final BenchReport report = new BenchReport();

    @Override
    void checkOptions() {
        require(warm >= 0, "--warm cannot be negative");
        require(steps >= 1 && steps <= MAX_STEPS, "--steps must be from 1 to " + MAX_STEPS);
        require(
                instances == null || (instances >= 1 && instances <= MAX_INSTANCES),
                "--instances must be from 1 to " + MAX_INSTANCES);
    }

    @Override
    GpuCapabilities capabilitiesFor(Project project) {
        boolean asked = project.assets().particleEmitterDescriptors().stream()
                .anyMatch(emitter -> emitter.value().simulation() != SimulationMode.CPU);
        return asked && !cpuOnly ? renderer().gpuSimulator().capabilities() : GpuCapabilities.NONE;
    }

    @Override
    void play(ScenarioPlayer player, BakeSource source, WorkerPool workers) {
        Simulation simulation = player.simulation();
        Runnable step = instances == null || source.effect() == null
                ? simulation::step
                : new InstanceGrid(simulation, source.effect(), instances, warm / 2)::step;
        FrameSettings frameSettings = new FrameSettings(
                WIDTH,
                HEIGHT,
                1,
                Viewpoint.of(source.project(), HEIGHT),
                source.project().look(),
                ViewBackground.BLACK);
        DrawListFiller filler = new DrawListFiller(simulation, frameSettings);
        for (int i = 0; i < warm; i++) {
            step.run();
            if (warm - i <= MAX_FRAMES) {
                filler.fill();
            }
        }
        timeSteps(simulation, step);
        timeFrames(step, filler);
        if (!simulation.contents().spawnLogs().isEmpty()) {
            timeGpu(simulation, step, filler::fill, () -> renderer().draw(filler.elements(), frameSettings));
        }
        out().println(json ? report.toJson() : report.toTable());
    }

    private void timeSteps(Simulation simulation, Runnable step) {
        ThreadMXBean memory = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long[] nanos = new long[steps];
        long allocatedBefore = memory.getTotalThreadAllocatedBytes();
        for (int i = 0; i < steps; i++) {
            long start = System.nanoTime();
            step.run();
            nanos[i] = System.nanoTime() - start;
        }
        long allocated = (memory.getTotalThreadAllocatedBytes() - allocatedBefore) / steps;
        report.median("medianMs", "a step", nanos);
        report.count("particles", "particles", simulation.particleCount());
        report.count(
                "particleBytes",
                "bytes that they take",
                simulation.contents().pools().stream()
                        .mapToLong(pool -> 4L * pool.size() * pool.wordsPerParticle())
                        .sum());
        report.count("trails", "trails", simulation.contents().trails().size());
        report.count("ribbons", "ribbons", simulation.contents().ribbons().size());
        report.count("threads", "threads", threads());
        report.count("allocatedBytesPerStep", "bytes allocated a step", allocated);
    }

    private void timeFrames(Runnable step, DrawListFiller filler) {
        long[] nanos = new long[frames()];
        long worst = 0;
        int drawCalls = 0;
        for (int i = 0; i < nanos.length; i++) {
            long start = System.nanoTime();
            step.run();
            long stepped = System.nanoTime();
            filler.fill();
            long end = System.nanoTime();
            nanos[i] = end - stepped;
            worst = Math.max(worst, end - start);
            drawCalls = Math.max(drawCalls, filler.drawCalls());
        }
        report.median("drawListMs", "to fill a frame's draw list", nanos);
        report.time("worstFrameMs", "the worst frame, step and draw list", worst);
        report.count("drawCalls", "draw calls at most", drawCalls);
        report.count(
                "drawListBytes",
                "bytes in the last draw list",
                4L * filler.elements().size());
    }

    private int frames() {
        return Math.min(steps, MAX_FRAMES);
    }

    private void timeGpu(Simulation simulation, Runnable step, Runnable fill, Runnable draw) {
        int frames = frames();
        GpuSimulator gpuSimulator = renderer().gpuSimulator();
        long[] stepping = new long[frames];
        long[] drawing = new long[frames];
        // The first frame compiles the shaders and fills the buffers.
        draw.run();
        long uploadedBefore = gpuSimulator.uploadedBytes();
        for (int i = 0; i < frames; i++) {
            step.run();
            fill.run();
            stepping[i] = GpuSimulator.timed(() ->
                    simulation.contents().spawnLogs().forEach(spawnLog -> gpuSimulator.catchUp(spawnLog, () -> true)));
            drawing[i] = GpuSimulator.timed(draw);
        }
        report.median("gpuStepMs", "a step on the GPU", stepping);
        report.median("gpuDrawMs", "to draw " + WIDTH + "x" + HEIGHT + " there", drawing);
        report.count(
                "uploadedBytesPerFrame",
                "bytes uploaded a frame for GPU and stateless emitters",
                (gpuSimulator.uploadedBytes() - uploadedBefore) / frames);
        report.text("driver", driver());
    }
}
