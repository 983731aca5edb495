package mote.cli;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import mote.bake.BakeSource;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.gl.simulation.GpuSimulator;
import mote.model.project.Project;
import mote.model.project.SimulationMode;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Times an effect's simulation steps, and beside them the work that is left for drawing.")
final class BenchCommand extends SimulatingCommand {
    private static final int MAX_STEPS = 10_000_000;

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

    @Option(names = "--cpu", description = "Run GPU and stateless emitters on the CPU, which needs no OpenGL.")
    private boolean cpuOnly;

    @Option(names = "--json", description = "Print JSON instead of a table.")
    private boolean json;

    private final BenchReport report = new BenchReport();

    @Override
    void checkOptions() {
        require(warm >= 0, "--warm cannot be negative");
        require(steps >= 1 && steps <= MAX_STEPS, "--steps must be from 1 to " + MAX_STEPS);
    }

    @Override
    GpuCapabilities capabilitiesFor(Project project) {
        boolean asked = project.assets().particleEmitterDescriptors().stream()
                .anyMatch(emitter -> emitter.value().simulation() != SimulationMode.CPU);
        return asked && !cpuOnly ? renderer().gpuSimulator().capabilities() : GpuCapabilities.NONE;
    }

    @Override
    void play(Simulation simulation, BakeSource source, WorkerPool workers) {
        runTo(simulation, warm);
        timeSteps(simulation);
        timeFrames(simulation, source);
        out().println(json ? report.toJson() : report.toTable());
    }

    private void timeSteps(Simulation simulation) {
        ThreadMXBean memory = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long[] nanos = new long[steps];
        long allocatedBefore = memory.getTotalThreadAllocatedBytes();
        for (int i = 0; i < steps; i++) {
            long start = System.nanoTime();
            simulation.step();
            nanos[i] = System.nanoTime() - start;
        }
        long allocated = (memory.getTotalThreadAllocatedBytes() - allocatedBefore) / steps;
        report.median("medianMs", "a step", nanos);
        report.count("particles", "particles", simulation.particleCount());
        report.count("trails", "trails", simulation.trails().size());
        report.count("ribbons", "ribbons", simulation.ribbons().size());
        report.count("threads", "threads", threads());
        report.count("allocatedBytesPerStep", "bytes allocated a step", allocated);
    }

    private void timeFrames(Simulation simulation, BakeSource source) {
        FrameSettings frameSettings = new FrameSettings(
                WIDTH,
                HEIGHT,
                1,
                Viewpoint.of(source.project(), HEIGHT),
                source.project().look(),
                ViewBackground.BLACK);
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList list = new ElementList();
        Runnable fill = () -> builder.fill(list, frameSettings.viewpoint(), _ -> true);
        long[] nanos = new long[Math.min(steps, MAX_FRAMES)];
        for (int i = 0; i < nanos.length; i++) {
            simulation.step();
            long start = System.nanoTime();
            fill.run();
            nanos[i] = System.nanoTime() - start;
        }
        report.median("drawListMs", "to fill a frame's draw list", nanos);
        if (!simulation.spawnLogs().isEmpty()) {
            timeGpu(simulation, fill, () -> renderer().draw(list, frameSettings), nanos.length);
        }
    }

    private void timeGpu(Simulation simulation, Runnable fill, Runnable draw, int frames) {
        GpuSimulator gpuSimulator = renderer().gpuSimulator();
        long[] stepping = new long[frames];
        long[] drawing = new long[frames];
        // The first frame compiles the shaders and fills the buffers.
        draw.run();
        long uploadedBefore = gpuSimulator.uploadedBytes();
        for (int i = 0; i < frames; i++) {
            simulation.step();
            fill.run();
            stepping[i] = GpuSimulator.timed(
                    () -> simulation.spawnLogs().forEach(spawnLog -> gpuSimulator.catchUp(spawnLog, () -> true)));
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
