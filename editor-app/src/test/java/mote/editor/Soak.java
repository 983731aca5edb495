package mote.editor;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;
import java.util.logging.FileHandler;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import mote.base.cache.UploadCache;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.document.RandomEdits;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.model.project.AssetLibrary;
import mote.model.project.Force;
import mote.preset.Presets;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Setup;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL41C;

/**
 * Drives a real editor at random for some minutes. After each minute it reopens the same project, and prints the heap
 * in use and the number of OpenGL objects. It fails if anything threw.
 */
public final class Soak {
    private static final List<String> COMMANDS = List.of(
            "Undo", "Redo", "Duplicate", "Randomise seed", "Grid", "Overdraw", "Costs", "Play", "Pause", "Frame");

    /** OpenGL object names are allocated from 1 upwards, and far fewer than this in an hour. */
    private static final int LAST_NAME = 300_000;

    private static final AtomicReference<@Nullable CompletableFuture<String>> COUNT_REQUEST = new AtomicReference<>();

    private final SplittableRandom random = new SplittableRandom(Long.getLong("mote.test.seed", 10));
    private final EditorWindow window;
    private final EditorContext context;
    private final Document document;
    private final AtomicInteger shown = new AtomicInteger();
    private int actions;

    /** Counts OpenGL objects. A module is the only way to run code on the thread that owns the context. */
    @ModuleType(help = "Counts OpenGL objects.")
    public record GlObjectCounter() implements ForceField {
        @Override
        public Kernel compile(Setup setup) {
            CompletableFuture<String> asked = COUNT_REQUEST.get();
            if (asked != null && Thread.currentThread().getName().equals("mote-render") && !asked.isDone()) {
                asked.complete(
                        "%d textures, %d buffers, %d framebuffers, %d renderbuffers, %d vertex arrays, %d programs"
                                .formatted(
                                        count(GL41C::glIsTexture),
                                        count(GL41C::glIsBuffer),
                                        count(GL41C::glIsFramebuffer),
                                        count(GL41C::glIsRenderbuffer),
                                        count(GL41C::glIsVertexArray),
                                        count(GL41C::glIsProgram)));
            }
            return (_, _) -> {};
        }

        private static long count(IntPredicate exists) {
            return IntStream.rangeClosed(1, LAST_NAME).filter(exists).count();
        }
    }

    private Soak(EditorWindow window) {
        this.window = window;
        context = window.context();
        document = context.document();
        SimulatedUser.onFx(() -> context.playback().status().addListener((_, _, _) -> shown.incrementAndGet()));
    }

    public static void main(String[] arguments) throws IOException {
        Duration length = Duration.ofMinutes(Long.parseLong(arguments[0]));
        Path settings = Files.createTempDirectory("mote-soak");
        System.setProperty("mote.settings", settings.toString());
        SimulatedUser.run(SingleTypePlugin.servicesWith(GlObjectCounter.class), null, window -> {
            List<Throwable> failures = new CopyOnWriteArrayList<>();
            // Bindings and the editor's own guards log what they catch, so that is where to listen.
            Arrays.stream(Logger.getLogger("").getHandlers())
                    .filter(FileHandler.class::isInstance)
                    .forEach(log -> log.setFilter(entry -> {
                        Optional.ofNullable(entry.getThrown()).ifPresent(failures::add);
                        return true;
                    }));
            try {
                new Soak(window).run(length);
            } catch (RuntimeException e) {
                e.printStackTrace();
                failures.add(e);
            }
            System.out.println(failures.size() + " failures; the log is in " + settings);
            System.exit(failures.isEmpty() ? 0 : 1);
        });
    }

    private void run(Duration length) {
        reportUsage(0, UploadCache.IDLE_FRAMES);
        for (int minute = 1; minute <= length.toMinutes(); minute++) {
            for (Instant until = Instant.now().plusSeconds(60); Instant.now().isBefore(until); actions++) {
                Platform.runLater(this::act);
                SimulatedUser.awaitIdle(context);
            }
            // Textures and buffers are kept for some frames after their last use, which is too long to wait every time.
            reportUsage(minute, minute == length.toMinutes() ? UploadCache.IDLE_FRAMES : 10);
        }
    }

    private void act() {
        switch (random.nextInt(20)) {
            case 0 -> {
                if (random.nextInt(3) == 0) {
                    window.open(Presets.PREFIX + RandomEdits.any(Presets.names(), random));
                }
            }
            case 1, 2 -> SimulatedUser.runCommand(context, RandomEdits.any(COMMANDS, random));
            case 3 -> context.playback().seek(random.nextDouble(4));
            case 4, 5 -> {
                List<Node> launches = SelectedItem.launchesIn(document.root());
                context.selection()
                        .select(
                                launches.isEmpty()
                                        ? List.of()
                                        : List.of(SelectedItem.ofLaunch(
                                                RandomEdits.any(launches, random), document.project())));
            }
            case 6 -> {
                List<Tab> tabs = window.viewport().getScene().getRoot().lookupAll(".tab-pane").stream()
                        .flatMap(dock -> ((TabPane) dock).getTabs().stream())
                        .toList();
                Tab tab = RandomEdits.any(tabs, random);
                tab.getTabPane().getSelectionModel().select(tab);
            }
            case 7 ->
                document.goTo(
                        random.nextInt(document.history().getValue().steps().size()));
            default -> document.edit("Edit", draft -> RandomEdits.apply(draft, random));
        }
    }

    private void reportUsage(int minute, int frames) {
        SimulatedUser.onFx(() -> window.open(Presets.PREFIX + "campfire"));
        SimulatedUser.awaitIdle(context);
        for (int until = shown.get() + frames + 2; shown.get() < until; ) {
            SimulatedUser.pause(Duration.ofMillis(100));
        }
        CompletableFuture<String> objects = new CompletableFuture<>();
        COUNT_REQUEST.set(objects);
        SimulatedUser.onFx(() -> document.edit("Count", draft -> {
            AssetKey force = draft.add(AssetLibrary.FORCES, "", Force.of(new GlObjectCounter()));
            draft.append(
                    context.selection()
                            .assets()
                            .getFirst()
                            .addressIn(draft.project())
                            .then(ProjectDraft.VALUE)
                            .then("forceFieldIds"),
                    force.id());
        }));
        String counted = objects.orTimeout(1, TimeUnit.MINUTES).join();
        System.gc();
        System.out.printf(
                "minute %d, %d actions: %d MB of heap, %s%n",
                minute,
                actions,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                counted);
    }
}
