package mote.benchmark;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;

/** What each thing that a game may do adds to a frame of {@link GameLoad}, and how that frame grows. */
public final class GameBenchmark {
    private static final int WARM_UP_FRAMES = 900;

    /** Two loads take turns of this many frames, so that a change in the machine's speed affects both. */
    private static final int TURN_FRAMES = 31;

    private static final int MINUTE_FRAMES = 3600;

    private static final int TURNS = 15;
    private static final double WARM_UP_SECONDS = 0.5;

    private final ParticleSystem system;
    private final DrawListMaker drawLists;
    private final GameLoad load;
    private int changes;

    private GameBenchmark(List<EffectLibrary> libraries, int count, int threads) {
        List<String> effects =
                libraries.stream().map(library -> library.effects().getFirst()).toList();
        system = libraries.getFirst().newSystem(threads);
        libraries.forEach(system::preload);
        drawLists = new DrawListMaker(system);
        load = new GameLoad(
                List.of(system),
                threads,
                count,
                index -> system.play(libraries.get(index % effects.size()), effects.get(index % effects.size())),
                drawLists);
    }

    /** The arguments are exports of presets. The first is the torch. */
    public static void main(String[] arguments) throws EffectException {
        List<EffectLibrary> presets = new ArrayList<>();
        for (String file : arguments) {
            presets.add(EffectLibrary.load(Path.of(file)));
        }
        new GameBenchmark(presets, 0, 1).system.warmUp(WARM_UP_SECONDS);
        double cold = firstFrames(presets);
        GameBenchmark game = new GameBenchmark(presets, 300, 1);
        game.load.measure(WARM_UP_FRAMES);
        GameLoad.Figures warm = game.load.measure(600);
        game.load.measure(MINUTE_FRAMES - WARM_UP_FRAMES - 600);
        long laterBytes = game.load.measure(600).bytes();
        Timing.print(
                "300 instances: step %.2f + draw list %.2f ms; %,d particles, %d draw calls, %,d bytes of garbage, and %,d after a minute",
                warm.step(),
                warm.drawList(),
                game.system.particleCount(),
                game.drawLists.drawCalls(),
                warm.bytes(),
                laterBytes);
        Timing.print("%-44s %5.2f times", "the first 120 frames of a JVM, after warmUp", cold / firstFrames(presets));

        GameBenchmark torches = new GameBenchmark(presets.subList(0, 1), 300, 1);
        torches.load.measure(WARM_UP_FRAMES / 2);
        compare(
                "a parameter set on each of 300 torches",
                torches.frames(() -> {}),
                torches.frames(torches::setParameters));
        Timing.print(
                "%-44s %,d bytes",
                "the garbage that it adds",
                torches.load.measure(300, torches::setParameters).bytes()
                        - torches.load.measure(300).bytes());
        compare(
                "culling, with all in view",
                game.frames(() -> {}),
                game.frames(() -> game.system.cull(bounds -> bounds.max().y() > -1000)));
        compare("on two threads", game.frames(() -> {}), warmFrames(presets, 300, 2));
        compare("300 instances against 30", warmFrames(presets, 30, 1), game.frames(() -> {}));
        compare("3,000 instances against 300", game.frames(() -> {}), warmFrames(presets, 3000, 1));
        compare(
                "300 emitters in a file against 30",
                warmFrames(withEmitters(30), 10, 1),
                warmFrames(withEmitters(300), 10, 1));
    }

    /** Returns the mean milliseconds of the first 120 frames of 300 instances that start together. */
    private static double firstFrames(List<EffectLibrary> libraries) {
        GameLoad load = new GameBenchmark(libraries, 300, 1).load;
        load.startAll();
        return load.measure(120).mean();
    }

    private static void compare(String name, DoubleSupplier base, DoubleSupplier other) {
        double[] ratios = IntStream.range(0, TURNS)
                .mapToDouble(_ -> other.getAsDouble() / base.getAsDouble())
                .toArray();
        Timing.print("%-44s %5.2f times", name, Timing.median(ratios));
    }

    private static DoubleSupplier warmFrames(List<EffectLibrary> libraries, int count, int threads) {
        GameBenchmark game = new GameBenchmark(libraries, count, threads);
        game.load.measure(WARM_UP_FRAMES / 2);
        return game.frames(() -> {});
    }

    private DoubleSupplier frames(Runnable extra) {
        return () -> load.measure(TURN_FRAMES, extra).frame();
    }

    private void setParameters() {
        changes++;
        for (PlayingEffect instance : load.instances) {
            if (instance != null) {
                instance.setParameter("intensity", 1 - (float) (changes % 7) * 0.001f);
            }
        }
    }

    private static List<EffectLibrary> withEmitters(int count) throws EffectException {
        byte[] file = BenchmarkScenes.textOf(BenchmarkScenes.withEmitters(BenchmarkScenes.read("crowd.mote"), count))
                .getBytes(StandardCharsets.UTF_8);
        return List.of(EffectLibrary.load("many.mote", _ -> file));
    }
}
