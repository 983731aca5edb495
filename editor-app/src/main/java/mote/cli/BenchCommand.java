package mote.cli;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import mote.draw.DrawList;
import mote.draw.Viewpoint;
import mote.film.Subject;
import mote.gl.render.Shot;
import mote.gl.render.Stage;
import mote.gl.swarm.Swarms;
import mote.paint.Painter;
import mote.particle.Crew;
import mote.project.Project;
import mote.project.Simulator;
import mote.simulation.Simulation;
import mote.swarm.Hardware;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Times an effect's simulation steps, and beside them the work that is left for drawing.")
final class BenchCommand extends PlayingCommand {
    private static final int MOST_STEPS = 10_000_000;

    /** Frames are timed after the steps, so that they leave the steps' caches and garbage alone. */
    private static final int MOST_FRAMES = 120;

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

    private final Figures figures = new Figures();

    @Override
    void checkOptions() {
        require(warm >= 0, "--warm cannot be negative");
        require(steps >= 1 && steps <= MOST_STEPS, "--steps must be from 1 to " + MOST_STEPS);
    }

    @Override
    Hardware hardwareFor(Project project) {
        boolean asked = project.assets().particleEmitterDescriptors().stream()
                .anyMatch(emitter -> emitter.value().simulation() != Simulator.CPU);
        return asked && !cpuOnly ? renderer().swarms().hardware() : Hardware.NONE;
    }

    @Override
    void play(Simulation simulation, Subject subject, Crew crew) {
        runTo(simulation, warm);
        timeSteps(simulation);
        timeFrames(simulation, subject);
        out().println(json ? figures.toJson() : figures.toTable());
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
        figures.median("medianMs", "a step", nanos);
        figures.count("particles", "particles", simulation.particleCount());
        figures.count("trails", "trails", simulation.trails().size());
        figures.count("ribbons", "ribbons", simulation.ribbons().size());
        figures.count("threads", "threads", threads());
        figures.count("allocatedBytesPerStep", "bytes allocated a step", allocated);
    }

    private void timeFrames(Simulation simulation, Subject subject) {
        Shot shot = new Shot(
                WIDTH,
                HEIGHT,
                1,
                Viewpoint.of(subject.project(), HEIGHT),
                subject.project().look(),
                Stage.BLACK);
        Painter painter = new Painter(simulation, subject.assets());
        DrawList list = new DrawList();
        Runnable fill = () -> painter.fill(list, shot.viewpoint(), HEIGHT, 0, _ -> true);
        long[] nanos = new long[Math.min(steps, MOST_FRAMES)];
        for (int i = 0; i < nanos.length; i++) {
            simulation.step();
            long start = System.nanoTime();
            fill.run();
            nanos[i] = System.nanoTime() - start;
        }
        figures.median("drawListMs", "to fill a frame's draw list", nanos);
        if (!simulation.swarms().isEmpty()) {
            timeDevice(simulation, fill, () -> renderer().draw(list, shot), nanos.length);
        }
    }

    private void timeDevice(Simulation simulation, Runnable fill, Runnable draw, int frames) {
        Swarms swarms = renderer().swarms();
        long[] stepping = new long[frames];
        long[] drawing = new long[frames];
        // The first frame compiles the shaders and fills the buffers.
        draw.run();
        long uploadedBefore = swarms.uploadedBytes();
        for (int i = 0; i < frames; i++) {
            simulation.step();
            fill.run();
            stepping[i] = Swarms.timed(() -> simulation.swarms().forEach(swarm -> swarms.catchUp(swarm, () -> true)));
            drawing[i] = Swarms.timed(draw);
        }
        figures.median("gpuStepMs", "a step on the GPU", stepping);
        figures.median("gpuDrawMs", "to draw " + WIDTH + "x" + HEIGHT + " there", drawing);
        figures.count(
                "uploadedBytesPerFrame",
                "bytes uploaded a frame for GPU and stateless emitters",
                (swarms.uploadedBytes() - uploadedBefore) / frames);
        figures.text("driver", driver());
    }
}
