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
import mote.editor.document.RandomEdits;
import mote.editor.studio.Studio;
import mote.host.Host;
import mote.project.Project;
import org.jspecify.annotations.Nullable;

/** Stands in for the designer in a real editor process. It answers every question, and edits at random. */
public final class Fidget {
    /** None of them opens a dialog of the system's. */
    private static final Set<String> ANSWERS = Set.of("Recover", "Reload", "Replace", "Don't save", "Close");

    private Fidget() {}

    /**
     * Edits until it is killed, printing a line for each version. With a file, it opens that and saves it now and then.
     */
    public static void main(String[] arguments) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(arguments[0]));
        String file = arguments.length > 1 ? arguments[1] : null;
        run(Host.load(""), file, window -> {
            Studio studio = window.studio();
            settle(studio);
            onFx(() -> {
                studio.transport().playing().set(false);
                studio.document()
                        .projectProperty()
                        .subscribe(project -> System.out.println("version " + fingerprint(studio.host(), project)));
            });
            while (true) {
                onFx(() -> studio.document().edit("Edit", draft -> RandomEdits.apply(draft, random)));
                if (file != null && random.nextInt(4) == 0) {
                    onFx(() -> choose(studio, "Save"));
                }
                settle(studio);
            }
        });
    }

    public static int fingerprint(Host host, Project project) {
        return host.format().write(project).hashCode();
    }

    /** Opens the editor as the command line does, and works it from another thread. Returns when it has been closed. */
    static void run(Host host, @Nullable String file, Consumer<EditorWindow> routine) {
        Editor.launch(host, file, window -> Thread.ofPlatform().daemon().start(() -> routine.accept(window)));
    }

    /** Returns once no file is being read or written, and every question is answered. */
    static void settle(Studio studio) {
        do {
            pause(Duration.ofMillis(40));
        } while (!CompletableFuture.supplyAsync(() -> isAtRest(studio), Platform::runLater)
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

    /** Runs the first command whose name starts so, if it is possible now. */
    static void choose(Studio studio, String command) {
        studio.commands().menuBar().getMenus().stream()
                .flatMap(Fidget::itemsIn)
                .filter(item -> item.getText() != null && item.getText().startsWith(command))
                .findFirst()
                .ifPresent(MenuItem::fire);
    }

    private static Stream<MenuItem> itemsIn(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(Fidget::itemsIn) : Stream.of(item);
    }

    private static boolean isAtRest(Studio studio) {
        Optional<Button> answer = studio.prompts().lookupAll(".answers .button").stream()
                .map(Button.class::cast)
                .filter(button -> ANSWERS.contains(button.getText()))
                .findFirst();
        answer.ifPresent(Button::fire);
        return answer.isEmpty() && studio.chores().running().isEmpty();
    }
}
