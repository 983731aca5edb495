package mote.editor;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.robot.Robot;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;
import mote.preset.Presets;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;

/**
 * Takes the manual's screenshots, following its tutorials word for word on the way. {@code scripts/pictures} runs it;
 * {@code ./check} does not.
 */
class ManualPictures extends StageJobs {
    private static final Path IMAGES = Path.of("../docs/images");

    /** The example games play what the second tutorial makes. */
    private static final Path EXAMPLES = Path.of("../players/libgdx/desktop");

    @Override
    protected Dimension2D windowSize() {
        return new Dimension2D(1600, 960);
    }

    @Test
    void tutorial() throws IOException {
        clickOn(outlinerRow("Emitter")).type(KeyCode.F2);
        write("Flame").type(KeyCode.ENTER);
        clickOn(inRow("Launch/Loop", ".box"));
        enter("Emission/Rate", "25");
        enter("Spawn/Shape/Radius", "0.06");
        enter("Spawn/Shape/Angle", "4");
        enter("Spawn/Size", "0.3");
        enter(onFx(() -> numberFields("Spawn/Size").get(1)), "0.45");
        inRow("Spawn/Size/Proportions", ".name");
        enter(onFx(() -> numberFields("Spawn/Size/Proportions").get(1)), "2");
        enter("Spawn/Velocity/Speed", "0.3");
        enter(onFx(() -> numberFields("Spawn/Velocity/Speed").get(1)), "0.6");
        enter("Spawn/Lifetime", "0.9");
        clickOn(inRow("Forces", ".add"));
        search("curl");
        seek(2.5);
        frame();
        clickOn(inRow("Render/Sprite sheet/Image", ".drop-down"));
        find(".search-popup .search");
        capture("editor-textures", stage.getScene().getRoot());
        search("flame");
        clickOn(inRow("Render/Random start frame", ".box"));
        menu("Effect", "Add a sub-emitter", "On death");
        enter("Emission/Count", "1");
        clickOn(outlinerRow("Flame"));
        capture("editor-torch", stage.getScene().getRoot());

        saveAndExport("torch");
    }

    @Test
    void fireball() throws IOException {
        makeFireball();
        seek(0.76);
        clickOn(outlinerRow("Spell"));
        capture("stage-fireball", stage.getScene().getRoot());
        saveAndExport("fireball");
        Files.copy(
                folder.resolve("fireball.mote"),
                EXAMPLES.resolve("fireball.mote"),
                StandardCopyOption.REPLACE_EXISTING);
        previewHue("-150");
        seek(1);
        capture("stage-impact", window.viewport());
    }

    @Test
    void sword() throws IOException {
        makeSwordTrail();
        seek(0.53);
        frame();
        push(KeyCode.L).push(KeyCode.L);
        capture("stage-sword", stage.getScene().getRoot());
    }

    @Test
    void campfire() throws IOException {
        show("campfire", 3, "Flames");
        click("Curves");
        capture("editor", stage.getScene().getRoot());
        capturePanel("Curves", "tools-curves");
    }

    @Test
    void gallery() throws IOException {
        interact(window.gallery()::open);
        sleep(3000);
        write("editor-gallery", stage.getScene().getRoot());
    }

    @Test
    void sparks() throws IOException {
        show("bouncing-sparks", 1, "Sparks");
        capture("tools-gizmos", window.viewport());
        capturePanel("Gradient", "tools-gradient");
        click("Graph");
        click("Resize");
        capturePanel("Graph", "tools-graph");
    }

    @Test
    void explosion() throws IOException {
        show("explosion", 1.5, "Smoke");
        capturePanel("Timeline", "tools-timeline");
    }

    @Test
    void slash() throws IOException {
        show("sword-slash", 0.23, "Sparks");
        capture("tools-keys", stage.getScene().getRoot());
    }

    @Test
    void portal() throws IOException {
        show("portal", 2, "Portal");
        push(KeyCode.SHORTCUT, KeyCode.B);
        write("Purple").type(KeyCode.ENTER);
        menu("Effect", "Adjust colours…");
        write("110").type(KeyCode.ENTER);
        click("Side by side");
        capture("editor-compare", window.viewport());

        push(KeyCode.SHORTCUT, KeyCode.Z);
        menu("File", "Bake to images…");
        ImageView preview = (ImageView) find("#bake-preview");
        waitUntil("the preview plays", () -> preview.getImage() != null);
        write("editor-bake", enclosing(preview, "prompt"));
    }

    private void show(String preset, double seconds, String selected) {
        interact(() -> window.open(Presets.PREFIX + preset));
        clickOn(outlinerRow(selected));
        interact(() -> context.playback().playing().set(false));
        seek(seconds);
    }

    private void frame() {
        menu("View", "Frame all");
        sleep(2000);
    }

    private void capturePanel(String tab, String name) throws IOException {
        click(tab);
        capture(name, enclosing(find(tab), "dock"));
    }

    private void capture(String name, Node node) throws IOException {
        viewportPixels();
        write(name, node);
    }

    /** Captures a node from the screen, so that open popups are included. */
    private void write(String name, Node node) throws IOException {
        write(this, name, node);
    }

    static void write(FxRobot robot, String name, Node node) throws IOException {
        robot.robotContext().getBaseRobot().moveMouse(new Point2D(1, 1));
        robot.sleep(500);
        Image image = onFx(() -> {
            Bounds bounds = node.localToScreen(node.getLayoutBounds());
            return new Robot()
                    .getScreenCapture(null, bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
        });
        int width = (int) image.getWidth();
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * (int) image.getHeight());
        for (int at = 0; rgba.hasRemaining(); at++) {
            rgba.putInt(image.getPixelReader().getArgb(at % width, at / width) << 8 | 0xFF);
        }
        Files.write(
                IMAGES.resolve(name + ".png"),
                PngWriter.encode(new RgbaImage(width, (int) image.getHeight(), 4, rgba.array())));
    }

    private static Node enclosing(Node node, String styleClass) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(each -> each.getStyleClass().contains(styleClass))
                .findFirst()
                .orElseThrow();
    }
}
