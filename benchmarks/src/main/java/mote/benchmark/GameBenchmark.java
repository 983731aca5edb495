package mote.benchmark;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import mote.api.DrawListBuilder;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Viewport;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * A busy game, through the public API: moving torches, explosions and bullet impacts in one system, each replaced as it
 * ends. It prints medians of wall time, and with one thread of that thread's CPU time.
 */
public final class GameBenchmark {
    private static final List<String> PRESETS = List.of("torch", "explosion", "bullet-impact");
    private static final int WARM_UP_FRAMES = 900;
    private static final int FRAMES = 301;
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final HostTarget TARGET =
            new HostTarget(new Viewport(0, 0, 1920, 1080), PixelFormat.RGBA16F, ColorSpace.LINEAR, PixelFormat.DEPTH24);
    private static final Camera CAMERA = new Camera(
            new Matrix4f().lookAt(23, 25, 90, 30, 0, 20, 0, 1, 0).get(new float[16]),
            new Matrix4f().perspective(0.8f, 16f / 9, 0.1f, 500).get(new float[16]),
            false);

    private final List<EffectLibrary> libraries;
    private final List<String> effects;
    private final ParticleSystem system;
    private final DrawListBuilder builder =
            DrawListBuilder.create(new HostCapabilities(HostCapabilities.ShaderLanguage.GLSL_410, true, true, true));
    private final @Nullable PlayingEffect[] instances;
    private final LongSupplier clock;
    private int frame;
    private int drawCalls;

    private record Figures(double step, double drawList, double worst, long bytes) {
        double frame() {
            return step + drawList;
        }
    }

    private GameBenchmark(List<EffectLibrary> libraries, int count, int threads) {
        this.libraries = libraries;
        effects =
                libraries.stream().map(library -> library.effects().getFirst()).toList();
        system = libraries.getFirst().newSystem(threads);
        libraries.forEach(system::preload);
        builder.prepare(system);
        instances = new PlayingEffect[count];
        clock = threads == 1 ? THREADS::getCurrentThreadCpuTime : System::nanoTime;
    }

    /** The first argument is a folder that has exports of the three presets. Another names one measurement. */
    public static void main(String[] arguments) throws EffectException {
        List<EffectLibrary> libraries = new ArrayList<>();
        for (String name : PRESETS) {
            libraries.add(EffectLibrary.load(Path.of(arguments[0], name + ".json")));
        }
        GameBenchmark game = new GameBenchmark(libraries, 300, 1);
        game.measure(WARM_UP_FRAMES, () -> {});
        game.print("300 instances", game.measure(FRAMES, () -> {}));
        if (arguments.length > 1) {
            return;
        }
        game.print("with a parameter on each", game.measure(FRAMES, game::setParameters));
        game.print(
                "with culling",
                game.measure(
                        FRAMES, () -> game.system.cull(bounds -> bounds.max().y() > -1000)));
        for (int[] load : new int[][] {{300, 2}, {3000, 1}}) {
            GameBenchmark other = new GameBenchmark(libraries, load[0], load[1]);
            other.measure(400, () -> {});
            other.print(load[0] + " on " + load[1] + " threads", other.measure(FRAMES, () -> {}));
        }
    }

    private void print(String name, Figures figures) {
        Timing.print(
                "%-26s step %6.2f + draw list %6.2f = %6.2f ms, worst %6.2f; %,d particles, %d draw calls, %,d bytes",
                name,
                figures.step,
                figures.drawList,
                figures.frame(),
                figures.worst,
                system.particleCount(),
                drawCalls,
                figures.bytes);
    }

    private void setParameters() {
        for (PlayingEffect instance : instances) {
            if (instance != null) {
                instance.setParameter("intensity", 1 - (float) (frame % 7) * 0.001f);
            }
        }
    }

    private Figures measure(int frames, Runnable extra) {
        double[] steps = new double[frames];
        double[] drawLists = new double[frames];
        double worst = 0;
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < frames; i++, frame++) {
            long start = clock.getAsLong();
            move();
            extra.run();
            system.update(1.0 / 60);
            long stepped = clock.getAsLong();
            DrawList list = builder.build(system, CAMERA, TARGET, DrawListBuilder.ALL_LAYERS);
            steps[i] = (double) (stepped - start) / 1e6;
            drawLists[i] = (double) (clock.getAsLong() - stepped) / 1e6;
            worst = Math.max(worst, steps[i] + drawLists[i]);
            drawCalls = 0;
            for (int command = 0; command < list.commands().size(); command++) {
                drawCalls += list.commands().get(command) instanceof DrawCall ? 1 : 0;
            }
        }
        long bytes = (THREADS.getCurrentThreadAllocatedBytes() - allocated) / frames;
        return new Figures(Timing.median(steps), Timing.median(drawLists), worst, bytes);
    }

    /** The instances start over 300 frames, so that they do not end together. */
    private void move() {
        for (int i = 0; i < instances.length; i++) {
            PlayingEffect instance = instances[i];
            if (instance == null ? frame >= i % 300 : instance.isFinished()) {
                instance = instances[i] = system.play(libraries.get(i % 3), effects.get(i % 3));
            }
            if (instance != null) {
                int row = i / 20;
                instance.moveTo((float) (i % 20 * 3 + Math.sin(frame * 0.03)), 0, (float) (row * 3));
            }
        }
    }
}
