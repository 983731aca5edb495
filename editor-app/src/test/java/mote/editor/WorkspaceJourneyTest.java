package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import mote.editor.viewport.camera.ScreenProjection;
import mote.model.project.Project;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

/** Panels, picking and help, in the real window. */
class WorkspaceJourneyTest extends EditorWindowFixture {
    private Node tab(String title) {
        return find(
                title,
                () -> lookup(".tab-handle").queryAll().stream().filter(tab -> title.equals(((Label) tab).getText())));
    }

    @Test
    void aPanelFloatsAndIsPutBack() {
        drag(tab("History"), MouseButton.PRIMARY).moveBy(30, 30).dropTo(find("#picture"));
        waitUntil(
                "it floats",
                () -> Window.getWindows().stream()
                        .anyMatch(other ->
                                !other.equals(stage) && other.getScene().lookup(".history") != null));

        // Without a window manager, the main window does not get the focus back, and so opens no menu.
        interact(() -> context.commands().menuBar().getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> "Reset layout".equals(item.getText()))
                .forEach(MenuItem::fire));
        assertThat(tab("History").getScene()).isEqualTo(stage.getScene());
        assertThat(onFx(() -> List.copyOf(Window.getWindows()))).containsExactly(stage);
    }

    @Test
    void aClickOnAParticleSelectsItsEmitter() {
        interact(() -> window.open("preset:campfire"));
        outlinerRow("Flames");
        seek(1);
        viewportPixels();
        ScreenProjection.ScreenPoint flame = onFx(() -> window.viewport()
                .projection()
                .getValue()
                .toScreen(new Vec3(0.15f, 0.8f, 0))
                .orElseThrow());
        clickOn(onFx(() -> window.viewport().overlay().localToScreen(flame.x(), flame.y())));

        waitUntil(
                "the flames are selected",
                () -> context.document()
                        .titleOf(context.selection().assets().getFirst())
                        .equals("Flames"));
    }

    @Test
    void theTimelineStaysBesideAGradientWhichShowsTheParticlesAge() {
        seek(1);
        clickOn(tab("Gradient"));

        find(".timeline");
        find(".gradients .age-band");
    }

    @Test
    void coloursOfTheWholeEffectAreAdjustedByPercent() {
        interact(() -> window.open("preset:explosion"));
        outlinerRow("Dust");
        Project before = project();
        push(KeyCode.SHORTCUT, KeyCode.U);
        find(".hue-strip");
        enter(
                find(
                        "brightness",
                        () -> lookup(".amount .number-field").queryAll().stream()
                                .skip(2)),
                "130%");

        waitUntil("it is applied", () -> undoSteps().equals(List.of("Adjust colours")));
        assertThat(project().assets().particleSpawners())
                .doesNotContainAnyElementsOf(before.assets().particleSpawners());
    }

    @Test
    void helpWritesTheManualWithEveryPageAndImageThatItLinks() throws IOException {
        menu("Help", "Manual");
        waitUntil("it is opened", () -> !browsed.isEmpty());

        Path manual = browsed.remove().getParent();
        assertThat(manual.resolve("editor.html")).content().contains("<table>", "id=\"inspector\"");
        try (Stream<Path> pages = Files.list(manual)) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".html")).toList()) {
                Pattern.compile("(?:href|src)=\"([^\"#:]+\\.\\w+)[\"#]")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(manual.resolve(link.group(1)))
                                .as(page.toString())
                                .exists());
            }
        }
    }

    @Test
    void escapeClosesAnExportWhoseListHasTheFocus() {
        menu("File", "Export for Confetti…");
        interact(find(".prompt .list-view")::requestFocus);
        type(KeyCode.ESCAPE);

        assertThat(onFx(context.prompts()::isVisible)).isFalse();
    }
}
