package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import mote.editor.model.edit.AssetKey;
import mote.model.project.EmitterLaunch;
import org.junit.jupiter.api.Test;

class PhasesJourneyTest extends EditorWindowFixture {
    @Test
    void aTriggerIsFiredWhilePlayingAndAStopAtThePlayheadWithoutEditingTheProject() {
        interact(() -> context.document()
                .edit(
                        "Wait for a trigger",
                        draft -> draft.set(
                                AssetKey.effect(0),
                                "emitterSpawnContexts/0/timeRange/startOn",
                                EmitterLaunch.StartOn.TRIGGER)));
        seek(1);
        assertThat(particles()).isZero();

        click("#play");
        click(".phase-buttons .trigger");
        waitUntil(
                "the trigger has started the emitter",
                () -> context.playback().status().getValue().particleCount() > 0);
        click("#play");
        double fired = onFx(() -> context.playback()
                .events()
                .schedule()
                .getValue()
                .events()
                .getFirst()
                .time());
        seek(fired + 1);
        int unstopped = particles();

        seek(fired + 0.5);
        click("#stop-effect");
        seek(fired + 1);
        assertThat(particles()).isBetween(1, unstopped * 2 / 3);
        click("#clear-events");
        seek(fired + 1);
        assertThat(particles()).isZero();
        assertThat(undoSteps()).containsExactly("Wait for a trigger");
    }

    @Test
    void eachDetailLevelThatIsAddedCanBePickedAndHalvesTheParticles() {
        clickOn(outlinerRow(onFx(() -> context.document().titleOf(AssetKey.effect(0)))));
        clickOn(inRow("Detail levels", ".tool"));
        clickOn(inRow("Detail levels", ".tool"));
        seek(1);
        int all = particles();

        click("#detail-level");
        choose("Level 2");
        seek(1);
        assertThat(particles()).isBetween(all / 4 - 3, all / 4 + 3);
    }

    private int particles() {
        return onFx(() -> context.playback().status().getValue().particleCount());
    }
}
