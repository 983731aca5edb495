package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import mote.project.Project;
import org.junit.jupiter.api.Test;

class JudgingTest extends Desk {
    @Test
    void aSnapshotIsFlippedToShownBesideAndGoneBackTo() {
        seek(1);
        Project original = project();
        int[] before = picture();
        click("#compare");
        choose("Take a snapshot…");
        write("Calm").type(KeyCode.ENTER);
        enter("Emission/Rate", "400");
        int[] after = picture();
        assertThat(after).isNotEqualTo(before);

        click("Calm");
        assertThat(picture()).isEqualTo(before);
        click("As authored");
        assertThat(picture()).isEqualTo(after);
        double whole = onFx(() -> window.viewport().projection().getValue().width());
        click("Side by side");
        waitUntil(
                "the gizmo keeps to the left",
                () -> window.viewport().projection().getValue().width() == whole / 2);

        menu("View", "Compare", "Go back to this snapshot");
        assertThat(project()).isEqualTo(original);
        assertThat(steps()).last().isEqualTo("Go back to Calm");
    }
}
