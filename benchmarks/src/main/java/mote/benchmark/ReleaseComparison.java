package mote.benchmark;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mote.benchmark.TimingProcess.Figures;

/**
 * Times this checkout beside the first release on one thread, and beside the time that it takes just to pass over the
 * same memory. Each has a JVM of its own. They take short turns, so that a change in the machine's speed affects both,
 * and start afresh a few times, since no two JVMs compile alike. Each figure is the median of all turns.
 */
public final class ReleaseComparison {
    private static final int ROUNDS = 3;
    private static final int TURNS = 7;
    private static final String SCENES = "benchmarks/scenes/";
    private static final Path HERE = Path.of("").toAbsolutePath();

    private final Path release;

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
        List<String> crowd = List.of(SCENES + "crowd.mote");
        comparison.game("300 presets", 300, 48, 0, presets);
        comparison.game("crowd", 500, 50, 10, crowd);
        comparison.scene("big.mote", 600);
        comparison.scene("fountain-100k.json", 1500);
        comparison.scene("fountain-1m.json", 180);
        comparison.scene("swarm-100k.json", 900);
        comparison.scene("trails-5k.json", 600);
        comparison.scene("subemitters.json", 1500);
        comparison.scene("plexus-2k.json", 600);
        comparison.warmingScene("fountain-100k.json");
        comparison.warmingScene("trails-5k.json");
    }

    /** The few instances are as many as about fit in the caches. */
    private void game(String name, int count, int few, int replaced, List<String> files) {
        List<Figures> sizes = files.stream()
                .map(file -> bench(HERE, file, "--warm=600", "--instances=" + count / files.size()))
                .toList();
        List<String> load = loadOf(count, replaced, files);
        List<String> before = java(release, GameLoadRun.class, load, "-Dwarm=900");
        List<String> after = java(HERE, GameLoadRun.class, load, "-Dwarm=900");
        List<List<Figures>> runs = inTurn(
                GameLoadRun.STEADY,
                List.of(
                        before,
                        after,
                        java(HERE, SingleInstanceRun.class, load, "-Dwarm=900"),
                        java(HERE, GameLoadRun.class, load, "-Dwarm=900", "-Dempty=true"),
                        java(release, GameLoadRun.class, load, "-Dwarm=900", "-Duneven=true"),
                        java(HERE, GameLoadRun.class, load, "-Dwarm=900", "-Duneven=true"),
                        java(release, GameLoadRun.class, load, "-Dwarm=900", "-Duncached=true"),
                        java(HERE, GameLoadRun.class, load, "-Dwarm=900", "-Duncached=true"),
                        java(HERE, GameLoadRun.class, loadOf(few, replaced * few / count, files), "-Dwarm=15000")));
        print(name, sizes, runs.get(0), runs.get(1));
        print("  in one instance", sizes, runs.get(0), runs.get(2));
        print("  no particles", sizes, runs.get(0), runs.get(3));
        print("  uneven frames", sizes, runs.get(4), runs.get(5));
        print("  empty caches", sizes, runs.get(6), runs.get(7));
        print("  " + few + ", scaled up", sizes, runs.get(0), runs.get(8), (double) count / few);
        if (replaced == 0) {
            List<List<Figures>> starts = inTurn(GameLoadRun.STARTING, List.of(before, after));
            double start = median(starts.get(1), "medianMs");
            Timing.print("%-20s %10.2f %8.2f", "  with a new one", start, median(starts.get(0), "medianMs") / start);
        }
    }

    private static List<String> loadOf(int count, int replaced, List<String> files) {
        return Stream.concat(Stream.of(String.valueOf(count), String.valueOf(replaced)), files.stream())
                .toList();
    }

    private void scene(String file, int warm) {
        List<List<Figures>> runs = inTurn(
                GameLoadRun.STEADY,
                Stream.of(release, HERE)
                        .map(root -> java(root, GameLoadRun.class, List.of("1", "0", SCENES + file), "-Dwarm=" + warm))
                        .toList());
        print(file, List.of(bench(HERE, SCENES + file, "--warm=" + warm, "--steps=1")), runs.get(0), runs.get(1));
    }

    /** Times the 120 steps after the first 180. Waiting for a turn would give the JIT more time than a game does. */
    private void warmingScene(String file) {
        List<Figures> before = new ArrayList<>();
        List<Figures> after = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            before.add(bench(release, SCENES + file, "--warm=180", "--steps=120"));
            after.add(bench(HERE, SCENES + file, "--warm=180", "--steps=120"));
        }
        print(file.substring(0, file.indexOf('.')) + " at 180", after.subList(0, 1), before, after);
    }

    /** Returns the turns of each of some commands. */
    private static List<List<Figures>> inTurn(String request, List<List<String>> commands) {
        List<List<Figures>> runs =
                commands.stream().<List<Figures>>map(_ -> new ArrayList<>()).toList();
        for (int round = 0; round < ROUNDS; round++) {
            List<TimingProcess> processes = new ArrayList<>();
            for (List<String> command : commands) {
                processes.add(new TimingProcess(command));
                processes.getLast().next();
            }
            // Each turn of starts leaves more instances playing, and so there is only one.
            for (int turn = 0; turn < (request.equals(GameLoadRun.STARTING) ? 1 : TURNS); turn++) {
                for (int i = 0; i < processes.size(); i++) {
                    runs.get(i).add(processes.get(i).request(request));
                }
            }
            processes.forEach(TimingProcess::close);
        }
        return runs;
    }

    private static void print(String name, List<Figures> sizes, List<Figures> before, List<Figures> after) {
        print(name, sizes, before, after, 1);
    }

    /** The times of this checkout are multiplied by a factor. */
    private static void print(
            String name, List<Figures> sizes, List<Figures> before, List<Figures> after, double factor) {
        double step = factor * median(after, "medianMs");
        double drawList = factor * median(after, "drawListMs");
        double particles =
                sizes.stream().mapToDouble(run -> run.get("particleBytes")).sum();
        double elements =
                sizes.stream().mapToDouble(run -> run.get("drawListBytes")).sum();
        Timing.print(
                "%-20s %10.2f %8.2f %14.2f %8.2f %6.2f %16.1f",
                name,
                step,
                median(before, "medianMs") / step,
                drawList,
                median(before, "drawListMs") / drawList,
                (median(before, "medianMs") + median(before, "drawListMs")) / (step + drawList),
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

    private static double median(List<Figures> runs, String key) {
        return Timing.median(runs.stream().mapToDouble(run -> run.get(key)).toArray());
    }

    private static Figures bench(Path root, String file, String... options) {
        try (TimingProcess process = new TimingProcess(Stream.concat(
                        Stream.of(root.resolve("mote").toString(), "bench", file, "--threads=1", "--json"),
                        Stream.of(options))
                .toList())) {
            return process.next();
        }
    }

    /** Returns the command that runs one of these benchmarks on the engine of a checkout. */
    private List<String> java(Path root, Class<?> main, List<String> arguments, String... properties) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + root.resolve("scripts/jvm.options"),
                "-Drelease=" + root.equals(release),
                "-cp",
                "benchmarks/target/measure/classes" + File.pathSeparator
                        + root.resolve("editor-app/target/app/lib/*")));
        command.addAll(List.of(properties));
        command.add(main.getName());
        command.addAll(arguments);
        return command;
    }
}
