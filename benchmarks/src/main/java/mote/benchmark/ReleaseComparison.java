package mote.benchmark;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;

/**
 * Times this checkout beside the first release on one thread, and beside the time that it takes just to pass over the
 * same memory. The two take turns, and each figure is the best of three.
 */
public final class ReleaseComparison {
    private static final int ROUNDS = 3;
    private static final String SCENES = "benchmarks/scenes/";
    private static final Path HERE = Path.of("").toAbsolutePath();

    private final Path release;

    /** What one run printed. */
    private record Run(Map<String, Json> figures) {
        double get(String key) {
            return Double.parseDouble(((Json.Numeral) Objects.requireNonNull(figures.get(key))).digits());
        }
    }

    private ReleaseComparison(Path release) {
        this.release = release;
    }

    /** The arguments are a checkout of the release that has been built, and its exports of the presets. */
    public static void main(String[] arguments) {
        ReleaseComparison comparison = new ReleaseComparison(Path.of(arguments[0]));
        List<String> presets = List.of(arguments).subList(1, arguments.length);
        Timing.print(
                "%-16s %23s %23s %6s %23s",
                "", "step: ms, times as fast", "draw list", "frame", "times the memory floor");
        comparison.game("300 presets", 300, 0, presets);
        comparison.game("30 presets", 30, 0, presets);
        comparison.game("crowd", 500, 10, List.of(SCENES + "crowd.mote"));
        comparison.game("crowd of 50", 50, 1, List.of(SCENES + "crowd.mote"));
        comparison.scene("big.mote", 600, 120);
        comparison.scene("fountain-100k.json", 180, 120);
        comparison.scene("fountain-100k.json", 1500, 120);
        comparison.scene("fountain-1m.json", 180, 30);
        comparison.scene("swarm-100k.json", 320, 120);
        comparison.scene("trails-5k.json", 180, 120);
        comparison.scene("trails-5k.json", 1500, 120);
        comparison.scene("subemitters.json", 300, 120);
        comparison.scene("plexus-2k.json", 30, 60);
    }

    private void game(String name, int count, int replaced, List<String> files) {
        List<Run> sizes = files.stream()
                .map(file -> bench(HERE, file, "--warm=600", "--instances=" + count / files.size()))
                .toList();
        List<String> load = Stream.concat(Stream.of(String.valueOf(count), String.valueOf(replaced)), files.stream())
                .toList();
        List<List<Run>> runs = inTurn(List.of(
                () -> java(release, GameLoadRun.class, load),
                () -> java(HERE, GameLoadRun.class, load),
                () -> java(HERE, SingleInstanceRun.class, load)));
        print(name, sizes, runs.get(0), runs.get(1));
        double start = best(runs.get(1), "startMs");
        Timing.print("%-18s %12.2f %8.2f", "  with a new one", start, best(runs.get(0), "startMs") / start);
        print("  in one instance", sizes, runs.get(0), runs.get(2));
    }

    private void scene(String file, int warm, int steps) {
        Function<Path, Run> timing = root -> bench(root, SCENES + file, "--warm=" + warm, "--steps=" + steps);
        List<List<Run>> runs = inTurn(List.of(() -> timing.apply(release), () -> timing.apply(HERE)));
        print(file.substring(0, file.indexOf('.')) + " " + warm, runs.get(1).subList(0, 1), runs.get(0), runs.get(1));
    }

    /** Returns the runs of each of some timings. */
    private static List<List<Run>> inTurn(List<Supplier<Run>> timings) {
        List<List<Run>> runs =
                timings.stream().<List<Run>>map(_ -> new ArrayList<>()).toList();
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < timings.size(); i++) {
                runs.get(i).add(timings.get(i).get());
            }
        }
        return runs;
    }

    private static void print(String name, List<Run> sizes, List<Run> before, List<Run> after) {
        double step = best(after, "medianMs");
        double drawList = best(after, "drawListMs");
        double particles =
                sizes.stream().mapToDouble(run -> run.get("particleBytes")).sum();
        double elements =
                sizes.stream().mapToDouble(run -> run.get("drawListBytes")).sum();
        Timing.print(
                "%-18s %12.2f %8.2f %14.2f %8.2f %6.2f %16.1f",
                name,
                step,
                best(before, "medianMs") / step,
                drawList,
                best(before, "drawListMs") / drawList,
                (best(before, "medianMs") + best(before, "drawListMs")) / (step + drawList),
                (step + drawList) / floorMillis(particles, elements));
    }

    /** A step reads and writes the particles, and a draw list reads them again and writes the elements. */
    private static double floorMillis(double particleBytes, double elementBytes) {
        float[] particles = new float[(int) (particleBytes / 4)];
        float[] elements = new float[(int) (elementBytes / 4)];
        return Timing.medianMillis(201, () -> {
            for (int i = 0; i < particles.length; i++) {
                particles[i] += 1;
            }
            int copied = Math.min(particles.length, elements.length);
            System.arraycopy(particles, 0, elements, 0, copied);
            Arrays.fill(elements, copied, elements.length, 1);
        });
    }

    private static double best(List<Run> runs, String key) {
        return runs.stream().mapToDouble(run -> run.get(key)).min().orElseThrow();
    }

    private static Run bench(Path root, String file, String... options) {
        return run(Stream.concat(
                Stream.of(root.resolve("mote").toString(), "bench", file, "--threads=1", "--json"),
                Stream.of(options)));
    }

    /** Runs one of these benchmarks on the engine of a checkout. */
    private Run java(Path root, Class<?> main, List<String> arguments) {
        return run(Stream.concat(
                Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + root.resolve("scripts/jvm.options"),
                        "-Drelease=" + root.equals(release),
                        "-cp",
                        "benchmarks/target/measure/classes" + File.pathSeparator
                                + root.resolve("editor-app/target/app/lib/*"),
                        main.getName()),
                arguments.stream()));
    }

    private static Run run(Stream<String> command) {
        try (InputStream out = new ProcessBuilder(command.toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .getInputStream()) {
            return new Run(
                    ((Json.Members) JsonSyntax.STRICT.parse(new String(out.readAllBytes(), StandardCharsets.UTF_8)))
                            .members());
        } catch (IOException | JsonSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
