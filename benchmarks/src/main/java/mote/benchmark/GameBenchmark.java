package mote.benchmark;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.api.Bounds;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.model.project.Project;

/** What each thing that a game may do adds to a frame of a {@link BusyGame}, and how that frame grows. */
public final class GameBenchmark {
    private static final int WARM_UP_FRAMES = 900;

    /** Two loads take turns of this many frames, so that a change in the machine's speed affects both. */
    private static final int TURN_FRAMES = 31;

    private static final int GROWTH_TURN_FRAMES = 11;

    private static final int MINUTE_FRAMES = 3600;

    private static final int TURNS = 15;

    private GameBenchmark() {}

    /** The arguments are exports of presets. The first is the torch. */
    public static void main(String[] arguments) throws EffectException {
        List<EffectLibrary> presets = BusyGame.librariesOf(List.of(arguments));
        BusyGame game = new BusyGame(presets, 300, 1);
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

        printCrowdGarbage();
        printStartGarbage("placed", presets.getFirst(), torch -> torch.moveTo(1, 2, 3));
        printStartGarbage("tinted", presets.getFirst(), torch -> torch.setTint(1, 1, 0, 1));
        printStartGarbage("with a parameter", presets.getFirst(), torch -> torch.setParameter("intensity", 0.5f));

        BusyGame torches = warm(presets.subList(0, 1), 300, 1);
        printCost("a parameter set on each of 300 torches", torches, parameterChanges(torches));
        printCullingCost("none", game, 1000);
        printCullingCost("half", game, 28.5f);
        // This comes last, so that it leaves them all shown for what follows.
        printCullingCost("all", game, -1000);
        compare("on two threads", frames(game, () -> {}), frames(warm(presets, 300, 2), () -> {}));
        growth("300 to 3,000 instances", () -> warm(presets, 300, 1), warm(presets, 3000, 1));
        List<EffectLibrary> fewEmitters = withEmitters(30);
        growth("30 to 300 emitters in a file", () -> warm(fewEmitters, 10, 1), warm(withEmitters(300), 10, 1));
    }

    /** The instances stand from 0 to 57 m. */
    private static Predicate<Bounds> rightOf(float edge) {
        return bounds -> bounds.max().x() > edge;
    }

    private static void printCullingCost(String inView, BusyGame game, float edge) {
        Predicate<Bounds> isVisible = rightOf(edge);
        printCost("culling, with " + inView + " in view", game, () -> game.system.cull(isVisible));
    }

    private static void printCost(String name, BusyGame game, Runnable extra) {
        DoubleSupplier plain = () -> {
            // Culling lasts until the next call.
            game.system.cull(rightOf(-1000));
            return game.load.measure(TURN_FRAMES).frame();
        };
        game.load.measure(WARM_UP_FRAMES, extra);
        compare(name, plain, frames(game, extra));
        long bytes = game.load.measure(600, extra).bytes();
        Timing.print("%-44s %,d bytes", "  that frame's garbage", bytes);
    }

    private static void printCrowdGarbage() throws EffectException {
        GameLoad crowd = warm(List.of(libraryOf(BenchmarkScenes.read("crowd.mote"))), 500, 1).load;
        Runnable replaceTen = () -> crowd.replace(10);
        crowd.measure(WARM_UP_FRAMES, replaceTen);
        Timing.print(
                "%-44s %,d bytes",
                "a frame of the crowd, which starts ten",
                crowd.measure(600, replaceTen).bytes());
    }

    private static void printStartGarbage(String name, EffectLibrary library, Consumer<PlayingEffect> setUp) {
        ParticleSystem system = library.newSystem();
        String effect = library.effects().getFirst();
        GameLoad load = new GameLoad(List.of(system), 1, 0, _ -> system.play(effect), () -> {});
        Runnable start = () -> {
            PlayingEffect instance = system.play(effect);
            setUp.accept(instance);
            instance.kill();
        };
        load.measure(10 * MINUTE_FRAMES, start);
        Timing.print(
                "%-44s %,d bytes",
                "starting a torch, " + name, load.measure(MINUTE_FRAMES, start).bytes());
    }

    /**
     * Compares a load with one of ten times its size. Ten separate copies of the small one are as much work, and take
     * as much memory, with nothing that could grow faster than that.
     */
    private static void growth(String name, Supplier<BusyGame> small, BusyGame large) {
        List<BusyGame> copies = Stream.generate(small).limit(10).toList();
        List<BusyGame> one = copies.subList(0, 1);
        compare(name, frames(one, false), frames(List.of(large), false));
        compare("  to ten separate copies instead", frames(one, false), frames(copies, false));
        compare("  with the caches emptied for each frame", frames(one, true), frames(List.of(large), true));
    }

    /** Times frames of some games that are played side by side. */
    private static DoubleSupplier frames(List<BusyGame> games, boolean emptiesCaches) {
        return () -> Timing.median(DoubleStream.generate(() -> {
                    if (emptiesCaches) {
                        OtherWork.emptyCaches();
                    }
                    return games.stream()
                            .mapToDouble(game -> game.load.measure(1).frame())
                            .sum();
                })
                .limit(GROWTH_TURN_FRAMES)
                .toArray());
    }

    private static void compare(String name, DoubleSupplier base, DoubleSupplier other) {
        double[] ratios = IntStream.range(0, TURNS)
                .mapToDouble(_ -> other.getAsDouble() / base.getAsDouble())
                .toArray();
        Timing.print("%-44s %5.2f times", name, Timing.median(ratios));
    }

    private static BusyGame warm(List<EffectLibrary> libraries, int count, int threads) {
        BusyGame game = new BusyGame(libraries, count, threads);
        game.load.measure(WARM_UP_FRAMES / 2);
        return game;
    }

    private static DoubleSupplier frames(BusyGame game, Runnable extra) {
        return () -> game.load.measure(TURN_FRAMES, extra).frame();
    }

    private static Runnable parameterChanges(BusyGame game) {
        AtomicInteger changes = new AtomicInteger();
        return () -> {
            float intensity = 1 - (float) (changes.incrementAndGet() % 7) * 0.001f;
            for (PlayingEffect instance : game.load.instances) {
                if (instance != null) {
                    instance.setParameter("intensity", intensity);
                }
            }
        };
    }

    private static List<EffectLibrary> withEmitters(int count) throws EffectException {
        return List.of(libraryOf(BenchmarkScenes.withEmitters(BenchmarkScenes.read("crowd.mote"), count)));
    }

    private static EffectLibrary libraryOf(Project project) throws EffectException {
        byte[] file = BenchmarkScenes.textOf(project).getBytes(StandardCharsets.UTF_8);
        return EffectLibrary.load("scene.mote", _ -> file);
    }
}
