package mote.editor.action.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import mote.editor.EditorWindowFixture;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.preset.Presets;
import org.junit.jupiter.api.Test;

class GalleryJourneyTest extends EditorWindowFixture {
    @Test
    void aPresetIsFoundAndStartsAProjectAndAnotherIsAddedInOneStep() {
        menu("File", "Gallery");
        waitUntil("the thumbnails are loaded", () -> thumbnailOf("Logo reveal").getImage() != null);
        Rectangle2D frame = onFx(() -> thumbnailOf("Torch").getViewport());
        waitUntil("they move", () -> !thumbnailOf("Torch").getViewport().equals(frame));
        write("torch").type(KeyCode.ENTER);
        waitUntil(
                "it is open",
                () -> context.document().location().getValue().title().equals("Torch"));
        assertThat(lookup(".gallery").queryAll()).isEmpty();
        Project torch = project();

        interact(window.gallery()::open);
        assertThat(onFx(context.playback().playing()::get)).isFalse();
        write("crystals");
        waitUntil("only snow is left", () -> visibleTitles().equals(List.of("Snow")));
        click(".tile .add");
        waitUntil("it is added", () -> !context.document().project().equals(torch));

        assertThat(undoSteps()).containsExactly("Add Snow");
        assertThat(project().parameters()).map(Parameter::name).containsExactly("intensity", "hue", "wind");
        assertThat(project().assets().images())
                .map(image -> image.value().path())
                .contains("builtin:flame", "builtin:snowflake");
        assertThat(onFx(context.playback().playing()::get)).isTrue();
        interact(context.document()::undo);
        assertThat(project()).isEqualTo(torch);
    }

    @Test
    void aUserPresetIsSavedRenderedAndRemoved() {
        menu("File", "Save as a preset…");
        write("Mine").type(KeyCode.ENTER);
        waitUntil("it is saved", () -> context.notice().get().equals("Mine is now in the gallery"));

        interact(window.gallery()::open);
        find("#Mine");
        waitUntil("its thumbnail is rendered", () -> thumbnailOf("Mine").getImage() != null);
        assertThat(folder.resolve("settings/presets/Mine.jpg")).exists();
        click(".tile .remove");
        click("Remove");
        waitUntil("it is gone", () -> visibleTitles().size() == Presets.names().size());
        assertThat(folder.resolve("settings/presets")).isEmptyDirectory();
    }

    @Test
    void aCommandThatNeedsAPanelLeavesTheGallery() {
        menu("File", "Gallery");
        menu("Window", "Find a property");
        write("lifetime");

        assertThat(lookup(".gallery").queryAll()).isEmpty();
        assertThat(lookup(".text-field").queryAllAs(TextField.class))
                .filteredOn(field -> "Search properties".equals(field.getPromptText()))
                .map(TextField::getText)
                .containsExactly("lifetime");
    }

    private List<String> visibleTitles() {
        return lookup(".tile").queryAll().stream()
                .filter(Node::isVisible)
                .map(Node::getId)
                .toList();
    }

    private ImageView thumbnailOf(String title) {
        return lookup((Node node) -> title.equals(node.getId()))
                .lookup(".image-view")
                .query();
    }
}
