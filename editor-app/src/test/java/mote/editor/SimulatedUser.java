package mote.editor;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import mote.app.AppServices;
import mote.editor.context.EditorContext;
import mote.editor.model.document.RandomEdits;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** Simulates a user in a real editor process. It answers every prompt, and edits at random. */
public final class SimulatedUser {
    /** None of these answers opens a system dialog. */
    private static final Set<String> ANSWERS = Set.of("Recover", "Reload", "Replace", "Don't save", "Close");

    private SimulatedUser() {}

    /**
     * Edits until it is killed, printing a line for each version. With a file, it opens that and saves it now and then.
     */
    public static void main(String[] arguments) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(arguments[0]));
        String file = arguments.length > 1 ? arguments[1] : null;
        run(AppServices.load(""), file, window -> {
            EditorContext context = window.context();
            awaitIdle(context);
            onFx(() -> {
                context.playback().playing().set(false);
                context.document()
                        .projectProperty()
                        .subscribe(
                                project -> System.out.println("version " + fingerprint(context.services(), project)));
            });
            while (true) {
                onFx(() -> context.document().edit("Edit", draft -> RandomEdits.apply(draft, random)));
                if (file != null && random.nextInt(4) == 0) {
                    onFx(() -> runCommand(context, "Save"));
                }
                awaitIdle(context);
            }
        });
    }

    public static int fingerprint(AppServices services, Project project) {
        return services.format().write(project).hashCode();
    }

    /**
     * Opens the editor as the command line does, and drives it from another thread. Returns when it has been closed.
     */
    static void run(AppServices services, @Nullable String file, Consumer<EditorWindow> routine) {
        Editor.launch(services, file, window -> Thread.ofPlatform().daemon().start(() -> routine.accept(window)));
    }

    /** Returns once no file is being read or written, and every prompt is answered. */
    static void awaitIdle(EditorContext context) {
        do {
            pause(Duration.ofMillis(40));
        } while (!CompletableFuture.supplyAsync(() -> isIdle(context), Platform::runLater)
                .join());
    }

    static void pause(Duration time) {
        new CompletableFuture<Boolean>()
                .completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    static void onFx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    /** Runs the first command whose name has a prefix, if it is enabled. */
    static void runCommand(EditorContext context, String command) {
        context.commands().menuBar().getMenus().stream()
                .flatMap(SimulatedUser::itemsIn)
                .filter(item -> item.getText() != null && item.getText().startsWith(command))
                .findFirst()
                .ifPresent(MenuItem::fire);
    }

    private static Stream<MenuItem> itemsIn(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(SimulatedUser::itemsIn) : Stream.of(item);
    }

    private static boolean isIdle(EditorContext context) {
        Optional<Button> answer = context.prompts().lookupAll(".answers .button").stream()
                .map(Button.class::cast)
                .filter(button -> ANSWERS.contains(button.getText()))
                .findFirst();
        answer.ifPresent(Button::fire);
        return answer.isEmpty() && context.tasks().running().isEmpty();
    }
}
