package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAction;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import mote.app.AppServices;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.document.UndoHistory;
import mote.editor.model.settings.EditorSettings;
import mote.editor.playback.PlaybackStatus;
import mote.model.project.Asset;
import mote.model.project.Project;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/**
 * The base of UI tests: a real editor window, paused on a new project, with settings and files in a temporary folder.
 */
public abstract class EditorWindowFixture extends ApplicationTest {
    /** Only a failing test ever reaches this timeout, so it can be generous. */
    private static final long TIMEOUT = TimeUnit.SECONDS.toNanos(Long.getLong("mote.test.patience", 60));

    static {
        System.setProperty("testfx.robot", "glass");
        System.setProperty("testfx.setup.timeout", "120000");
        System.setProperty("testfx.robot.write_sleep", "5");
    }

    @TempDir
    protected Path folder;

    protected EditorWindow window;
    protected EditorContext context;
    protected Stage stage;
    protected final Queue<Path> browsed = new ConcurrentLinkedQueue<>();

    /** How many rows have been unfolded to reach others, each of which takes a user a click. */
    protected int unfoldedRows;

    private final Deque<Path> answers = new ConcurrentLinkedDeque<>();

    /** That of a small laptop's screen. */
    protected Dimension2D windowSize() {
        return new Dimension2D(1366, 768);
    }

    protected AppServices services() {
        return AppServices.load("");
    }

    @Override
    public void start(Stage unused) {
        Platform.setImplicitExit(false);
        stage = new Stage();
        EditorSettings settings = new EditorSettings(folder.resolve("settings"));
        settings.put("window.width", windowSize().getWidth());
        settings.put("window.height", windowSize().getHeight());
        window = new EditorWindow(stage, services(), settings, new ScriptedDialogs());
        context = window.context();
        context.playback().playing().set(false);
        stage.show();
        stage.toFront();
    }

    @Override
    public void stop() {
        stage.hide();
    }

    /** Sets what the next file dialog will return. */
    protected void willChoose(Path file) {
        answers.add(file);
    }

    protected static <T> T onFx(Callable<T> query) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(query));
    }

    /** Waits for a condition, which is evaluated on the JavaFX thread. */
    protected static void waitUntil(String what, Callable<Boolean> condition) {
        long start = System.nanoTime();
        while (!onFx(condition)) {
            assertThat(System.nanoTime() - start).as("waiting until " + what).isLessThan(TIMEOUT);
            WaitForAsyncUtils.sleep(20, TimeUnit.MILLISECONDS);
        }
    }

    protected Project project() {
        return onFx(context.document()::project);
    }

    /** The ids of a list's assets, in order. The editor chooses new ones at random. */
    protected List<Integer> ids(String list) {
        return project().assets().list(list).stream().map(Asset::id).toList();
    }

    protected List<String> undoSteps() {
        return onFx(() -> context.document().history().getValue().steps().stream()
                .skip(1)
                .map(UndoHistory.Step::name)
                .toList());
    }

    /** Copies a test resource into the temporary folder. */
    protected Path fixture(String name) throws IOException {
        try (InputStream in = EditorWindowFixture.class.getResourceAsStream(name)) {
            Path copy = folder.resolve(Path.of(name).getFileName());
            Files.copy(in, copy);
            return copy;
        }
    }

    /** Opens a file and pauses it. */
    protected void open(Path file) {
        interact(() -> window.open(file.toString()));
        waitUntil(
                file + " is open",
                () -> context.document()
                        .location()
                        .getValue()
                        .title()
                        .equals(file.getFileName().toString()));
        interact(() -> context.playback().playing().set(false));
    }

    /** Seeks, and returns once the simulation has reached that time. */
    protected void seek(double seconds) {
        long serial = onFx(() -> {
            context.playback().seek(seconds);
            return context.playback().target().getValue().seek().serial();
        });
        waitUntil("the simulation is at " + seconds, () -> {
            PlaybackStatus status = context.playback().status().getValue();
            return status.seek() == serial && !status.catchingUp();
        });
    }

    /** The first visible node, in any window, that matches a selector or a text. */
    protected Node find(String query) {
        return find(query, () -> lookup(query).queryAll().stream());
    }

    protected Node find(String what, Supplier<Stream<Node>> candidates) {
        AtomicReference<Node> found = new AtomicReference<>();
        waitUntil(what + " is visible", () -> {
            Window.getWindows().forEach(each -> {
                each.getScene().getRoot().applyCss();
                each.getScene().getRoot().layout();
            });
            found.set(candidates
                    .get()
                    .filter(EditorWindowFixture::isVisible)
                    .findFirst()
                    .orElse(null));
            return found.get() != null;
        });
        return found.get();
    }

    protected void click(String query) {
        clickOn(find(query));
    }

    protected void menu(String... path) {
        clickOn(find(path[0], () -> from(context.commands().menuBar()).lookup(path[0]).queryAll().stream()));
        Arrays.stream(path).skip(1).forEach(this::choose);
    }

    /** Clicks an item of the open menu or list. The pointer jumps there, so that it opens no other menu on its way. */
    protected void choose(String text) {
        Node item = find(
                text,
                () -> lookup(text).queryAll().stream()
                        .filter(node -> node.getScene().getWindow() instanceof PopupWindow)
                        .filter(EditorWindowFixture::isVisible)
                        .limit(1)
                        .filter(this::hover));
        robotContext().getBaseRobot().moveMouse(point(item).query());
        clickOn(MouseButton.PRIMARY);
    }

    /**
     * Moves the pointer to an item, and returns whether it was there already. A window that has only just opened may
     * still move, replace its items, or not yet receive pointer events.
     */
    private boolean hover(Node item) {
        Point2D middle = point(item).query();
        Robot pointer = new Robot();
        boolean there = pointer.getMousePosition().distance(middle) < 2;
        pointer.mouseMove(middle);
        return there && item.getScene().getRoot().isHover();
    }

    /** Chooses from a searchable list. */
    protected void search(String text) {
        find(".search-popup .search");
        write(text).type(KeyCode.ENTER);
    }

    /** A part of the inspector's row at a path such as {@code Forces/1/Directional/Strength}, scrolled into view. */
    protected Node inRow(String path, String selector) {
        unfoldTo(path);
        Node row = find(
                path,
                () -> stage.getScene().getRoot().lookupAll(".row").stream().filter(each -> path.equals(each.getId())));
        interact(() -> {
            ScrollPane scroll = (ScrollPane) stage.getScene().lookup(".inspector .scroll-pane");
            double seen = scroll.getViewportBounds().getHeight();
            double hidden = Math.max(1, scroll.getContent().getLayoutBounds().getHeight() - seen);
            scroll.setVvalue(Math.clamp((row.getLayoutY() - seen / 3) / hidden, 0, 1));
        });
        return find(selector + " in " + path, () -> Stream.ofNullable(row.lookup(selector)));
    }

    /** Clicks the folded rows that could hold a path, until its row is there. */
    private void unfoldTo(String path) {
        String section = path.substring(0, Math.max(path.indexOf('/'), 0));
        waitUntil(path + " is unfolded", () -> {
            Set<Node> rows = stage.getScene().getRoot().lookupAll(".row");
            if (rows.stream().anyMatch(row -> path.equals(row.getId()))) {
                return true;
            }
            stage.getScene().getRoot().lookupAll(".row:folded").stream()
                    .filter(row ->
                            path.startsWith(row.getId() + "/") || row.getId().equals(section + "/More"))
                    .findFirst()
                    .ifPresent(row -> {
                        unfoldedRows++;
                        row.executeAccessibleAction(AccessibleAction.EXPAND);
                    });
            return false;
        });
    }

    /** The numbers of a row that is in view. Call it on the JavaFX thread. */
    protected List<Node> numberFields(String path) {
        return List.copyOf(stage.getScene().getRoot().lookupAll(".row").stream()
                .filter(each -> path.equals(each.getId()))
                .findFirst()
                .orElseThrow()
                .lookupAll(".number-field"));
    }

    /** The name label of an outliner row. */
    protected Node outlinerRow(String title) {
        return find(
                title,
                () -> lookup(".outliner-row .name").queryAll().stream()
                        .filter(name -> ((Label) name).getText().equals(title)));
    }

    /** Types into the first number of a row. */
    protected void enter(String path, String text) {
        enter(inRow(path, ".number-field"), text);
    }

    protected void enter(Node numberField, String text) {
        clickOn(numberField);
        waitUntil("the field takes typing", () -> numberField.getScene().getFocusOwner() instanceof TextField);
        write(text).type(KeyCode.ENTER);
    }

    /** The viewport's pixels, once the frame is at full quality. */
    protected int[] viewportPixels() {
        seek(onFx(() -> context.playback().time().get()));
        ImageView view = (ImageView) find("#picture");
        AtomicReference<int[]> argb = new AtomicReference<>();
        waitUntil("the frame is at full quality", () -> {
            Image image = view.getImage();
            if (image == null || !context.playback().status().getValue().refined()) {
                return false;
            }
            argb.set(pixelsOf(image));
            return true;
        });
        return argb.get();
    }

    protected static int[] pixelsOf(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] argb = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return argb;
    }

    private static boolean isVisible(Node node) {
        return node.getScene() != null
                && node.getScene().getWindow().isShowing()
                && !node.isDisabled()
                && Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    private final class ScriptedDialogs implements FileDialogs {
        @Override
        public void showInBrowser(Path page) {
            browsed.add(page);
        }

        @Override
        public Optional<Path> chooseFolder(String title, Path suggestion) {
            return Optional.ofNullable(answers.poll());
        }

        @Override
        public Optional<Path> chooseToOpen(String title, Kind kind, Path start) {
            return Optional.ofNullable(answers.poll());
        }

        @Override
        public Optional<Path> chooseToSave(String title, Kind kind, Path suggestion) {
            return Optional.ofNullable(answers.poll()).map(kind::withExtension);
        }
    }
}
