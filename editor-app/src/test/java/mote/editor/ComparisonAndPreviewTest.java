package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import mote.editor.viewport.camera.ScreenProjection;
import mote.model.project.Project;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

class ComparisonAndPreviewTest extends EditorWindowFixture {
    @Test
    void aSnapshotIsSwitchedToShownSideBySideAndRestored() {
        seek(1);
        Project original = project();
        int[] before = viewportPixels();
        click("#compare");
        choose("Take a snapshot…");
        write("Calm").type(KeyCode.ENTER);
        enter("Emission/Rate", "400");
        int[] after = viewportPixels();
        assertThat(after).isNotEqualTo(before);

        click("Calm");
        assertThat(viewportPixels()).isEqualTo(before);
        click("As authored");
        assertThat(viewportPixels()).isEqualTo(after);
        double whole = onFx(() -> window.viewport().projection().getValue().width());
        click("Side by side");
        waitUntil(
                "the gizmo keeps to the left",
                () -> window.viewport().projection().getValue().width() == whole / 2);

        menu("View", "Compare", "Restore this snapshot");
        assertThat(project()).isEqualTo(original);
        assertThat(undoSteps()).last().isEqualTo("Restore Calm");
    }

    @Test
    void aBudgetWarnsAPropShowsAndANewSeedChangesTheFrame() throws IOException {
        seek(1);
        int[] plain = viewportPixels();
        menu("Effect", "Randomise seed");
        int[] reseeded = viewportPixels();
        assertThat(reseeded).isNotEqualTo(plain);

        willChoose(Files.writeString(folder.resolve("wall.obj"), "v 0 0 0\nv 2 0 0\nv 0 2 0\nf 1 2 3\n"));
        menu("Stage", "Add a character or a prop…");
        waitUntil(
                "it is loaded",
                () -> context.document().project().stage() != null
                        && context.tasks().running().isEmpty());
        assertThat(viewportPixels()).isNotEqualTo(reseeded);

        clickOn(outlinerRow("Project settings"));
        clickOn(inRow("Budget", ".check-box"));
        enter("Budget/Particles", "50");
        waitUntil("the costs are measured", () -> context.costs().get().isComplete());
        assertThat(((Label) find(".load")).getText()).startsWith("Over budget").endsWith("Draw calls 1");
        assertThat(((Button) find(".summary")).getText()).isEqualTo("1 problem");
    }

    @Test
    void aPlanarProjectIsSeenFromTheFrontAndEditedInPixels() {
        menu("File", "New 2D");
        waitUntil(
                "the view is flat",
                () -> window.viewport().projection().getValue().viewpoint().orthographic());
        interact(() -> context.playback().playing().set(false));
        enter("Spawn/Shape/Radius", "40");
        ScreenProjection view = onFx(window.viewport().projection()::getValue);

        assertThat(project().assets().particleSpawners().getFirst().value().spawnShape())
                .hasFieldOrPropertyWithValue("radius", 0.4f);
        assertThat(view.toScreen(new Vec3(0.4f, 0, 0)).orElseThrow().x() - view.width() / 2)
                .isCloseTo(40, within(0.1));
    }

    @Test
    void aPlanarProjectKeepsItsOwnScaleWhenTheViewIsResized() {
        menu("File", "New 2D");
        ObservableValue<ScreenProjection> projection = window.viewport().projection();
        waitUntil("the view is flat", () -> projection.getValue().viewpoint().orthographic());
        double height = onFx(projection::getValue).height();

        menu("Window", "Viewport only");

        // A frame that was being rendered still arrives from the old camera.
        waitUntil("a metre is 100 pixels in the higher view", () -> {
            ScreenProjection view = projection.getValue();
            double metre = view.toScreen(new Vec3(1, 0, 0)).orElseThrow().x() - view.width() / 2;
            return view.height() > height + 100 && Math.abs(metre - 100) < 0.5;
        });
    }
}
