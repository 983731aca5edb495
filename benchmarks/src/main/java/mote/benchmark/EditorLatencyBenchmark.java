package mote.benchmark;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.stage.Stage;
import mote.app.AppServices;
import mote.editor.EditorWindow;
import mote.editor.context.EditorContext;
import mote.editor.context.NativeFileDialogs;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.settings.EditorSettings;
import mote.editor.playback.PlaybackStatus;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.preset.Presets;

/** Opens the real editor and prints how promptly it answers. It needs a display. */
public final class EditorLatencyBenchmark {
    private static final AssetKey PATTERN = new AssetKey(AssetLibrary.PATTERNS, 0);
    private static final AssetKey FADE = new AssetKey(AssetLibrary.VISUALS, 0);

    private final EditorWindow window;
    private final EditorContext context;
    private final BlockingQueue<PlaybackStatus> frames = new LinkedBlockingQueue<>();

    private EditorLatencyBenchmark(EditorWindow window) {
        this.window = window;
        context = window.context();
        context.playback().status().subscribe((_, status) -> frames.add(status));
    }

    public static void main(String[] arguments) throws IOException {
        EditorSettings settings = new EditorSettings(Files.createTempDirectory("mote"));
        CompletableFuture<EditorLatencyBenchmark> opened = new CompletableFuture<>();
        Platform.startup(() -> {
            Stage stage = new Stage();
            EditorWindow window = new EditorWindow(stage, AppServices.load(), settings, new NativeFileDialogs(stage));
            window.open("benchmarks/scenes/fountain-100k.json");
            stage.show();
            opened.complete(new EditorLatencyBenchmark(window));
        });
        EditorLatencyBenchmark editor = opened.join();
        sleep(5000);
        editor.edits();
        editor.scrubs();
        editor.stalls();
        editor.rest();
        (arguments.length == 0 ? Presets.names() : List.of(arguments)).forEach(editor::frameRate);
        System.exit(0);
    }

    private void edits() {
        showFountain(10_000);
        await(() -> context.playback().pauseAt(5));
        double frame = Timing.median(IntStream.range(0, 31)
                .mapToDouble(i -> await(() ->
                        context.document().edit("Fade", draft -> draft.set(FADE, "duration/value", 0.2f + i / 100f))))
                .toArray());
        double edit = Timing.median(IntStream.range(0, 31)
                .mapToDouble(i ->
                        await(() -> context.document().edit("Rate", draft -> draft.set(PATTERN, "rate", 5001f + i))))
                .toArray());
        Timing.print(
                "10,000 particles at 5 s: a change of look reaches the screen in %.0f ms, a change of rate in %.0f ms",
                frame, edit);
    }

    /** Measured with the emitter hidden, less the time of a frame for which nothing is simulated. */
    private void scrubs() {
        showFountain(50_000);
        await(() -> {
            context.visibility().hidden().add(0);
            context.playback().pauseAt(30);
        });
        double still = Timing.median(IntStream.range(0, 15)
                .mapToDouble(_ -> await(() -> context.playback().pauseAt(30)))
                .toArray());
        double[] scrubs = new SplittableRandom(1)
                .doubles(60, 0, 30)
                .map(time -> await(() -> context.playback().pauseAt(time)) - still)
                .sorted()
                .toArray();
        Timing.print(
                "a scrub in 30 s of 50,000 particles: %.0f ms of simulation, %.0f ms at worst",
                Timing.median(scrubs), scrubs[scrubs.length - 1]);
    }

    private void stalls() {
        showFountain(1_000_000);
        await(() -> context.playback().pauseAt(2.5));
        onFxThread(() -> context.playback().playing().set(true));
        double longest = IntStream.range(0, 2000)
                .mapToDouble(_ -> {
                    sleep(5);
                    return Timing.millis(() -> onFxThread(() -> {}));
                })
                .max()
                .orElseThrow();
        Timing.print("a million particles playing: the JavaFX thread answers within %.0f ms", longest);
    }

    private void rest() {
        showFountain(10_000);
        await(() -> context.playback().pauseAt(2));
        sleep(5000);
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long before = system.getProcessCpuTime();
        sleep(10_000);
        Timing.print("paused: %.2f %% of a core", (double) (system.getProcessCpuTime() - before) / 1e8);
    }

    private void frameRate(String preset) {
        onFxThread(() -> window.open(Presets.PREFIX + preset));
        sleep(4000);
        frames.clear();
        sleep(4000);
        List<PlaybackStatus> seen = List.copyOf(frames);
        Timing.print(
                "%-16s %3.0f frames a second with up to %,d particles",
                preset,
                seen.size() / 4.0,
                seen.stream().mapToInt(PlaybackStatus::particleCount).max().orElse(0));
    }

    private void showFountain(int particles) {
        Project fountain = BenchmarkScenes.with(
                BenchmarkScenes.inMoteDialect(BenchmarkScenes.read("fountain-100k.json")),
                "emissionPatterns/0/rate",
                Integer.toString(particles / 2));
        onFxThread(() -> {
            context.document()
                    .open(
                            fountain,
                            LoadedAssets.NONE,
                            context.document().location().getValue());
            context.playback().pauseAt(0);
        });
    }

    /** Milliseconds from an action until the frame that shows its result has been handed to the screen. */
    private double await(Runnable action) {
        sleep(700);
        return Timing.millis(() -> {
            onFxThread(() -> {
                frames.clear();
                action.run();
            });
            boolean behind;
            do {
                behind = nextFrame().catchingUp();
            } while (behind);
        });
    }

    private PlaybackStatus nextFrame() {
        try {
            return frames.take();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void onFxThread(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
