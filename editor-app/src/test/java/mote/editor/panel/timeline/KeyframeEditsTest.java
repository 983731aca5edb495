package mote.editor.panel.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.GroupEdits;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.playback.MeasuredTriggerTimes;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.DocumentFixture;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.TransformKeyframe;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeyframeEditsTest extends DocumentFixture {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final String LAUNCH = "emitterSpawnContexts/0/";

    private final PlaybackModel playback = new PlaybackModel(document);
    private final TimelineController controller = new TimelineController(document, selection, playback, () -> false);

    @BeforeEach
    void startAfterASecond() {
        givenValue(EFFECT, LAUNCH + "timeRange", "{spawnTime: 1, duration: 2, loop: true}");
        givenValue(EFFECT, LAUNCH + "keys", "[{interpolation: 'Linear'}, {time: 2, position: [8, 0, 0], scale: 3}]");
    }

    @Test
    void aKeyframeAddedInALaterLoopCycleLandsInOrderAndChangesNothing() {
        controller
                .keyframeEdits()
                .addKeyframes(
                        List.of(controller
                                .layout()
                                .emitterRows()
                                .getFirst()
                                .track(document.root())
                                .orElseThrow()),
                        3.5);

        assertThat(valueOf(EFFECT, LAUNCH + "keys/1"))
                .isEqualTo(new TransformKeyframe(
                        0.5f, new Vec3(2, 0, 0), new Rotation(0, 0, 0), 1.5f, TransformKeyframe.Interpolation.LINEAR));
        assertThat(controller.selectedMark().orElseThrow().second()).isEqualTo(1.5);
    }

    @Test
    void aDraggedKeyframeTakesThePlayheadWithItAndCanThenBeDeleted() {
        drag(controller::press, at(3, 1), at(2.25, 1));
        assertThat(valueOf(EFFECT, LAUNCH + "keys/1/time")).isEqualTo(1.25f);
        assertThat(playback.time().get()).isEqualTo(2.25);

        controller.keyframeEdits().delete(controller.selectedMark().orElseThrow());
        assertThat((List<?>) valueOf(EFFECT, LAUNCH + "keys")).hasSize(1);
        assertThat(undoSteps()).containsExactly("Move keyframe", "Delete keyframe");
    }

    @Test
    void aKeyframeThatTakesTheSelectedOnesIndexIsNotSelected() {
        KeyframeTrack track = controller
                .layout()
                .emitterRows()
                .getFirst()
                .track(document.root())
                .orElseThrow();
        controller.keyframeEdits().addKeyframes(List.of(track), 2);

        given(draft -> track.keyframeAt(draft, 0.5f));

        assertThat((List<?>) valueOf(EFFECT, LAUNCH + "keys")).hasSize(4);
        assertThat(controller.selectedMark()).isEmpty();
    }

    @Test
    void markersComeFirstAndStopAtTheStart() {
        controller.keyframeEdits().addMarker(EFFECT, "whoosh", 2);
        drag(controller::press, at(2, 0), at(-1, 0));

        assertThat(valueOf(EFFECT, "markers/0")).isEqualTo(new Effect.Marker("whoosh", 0, Vec3.ZERO, null));
        assertThat(controller.layout().rows())
                .map(TimelineRow::title)
                .containsExactly("Markers", "Emitter", "Keyframes");
    }

    @Test
    void aGroupHasARowAndKeepsItsLaunchesWhenRenamed() {
        given(draft -> GroupEdits.join(
                draft,
                EFFECT,
                List.of(controller.layout().emitterRows().getFirst().launch()),
                "Arm"));
        given(draft -> draft.set(EFFECT, "groups/0/name", "Sword"));

        assertThat(controller.layout().rows().getLast().title()).isEqualTo("Sword");
        assertThat(valueOf(EFFECT, LAUNCH + "group")).isEqualTo("Sword");
    }

    @Test
    void aTriggeredRowShowsOnlyTheTimesThatItReallyRuns() {
        givenValue(EFFECT, LAUNCH + "timeRange", "{duration: 4}");
        givenValue(
                new AssetKey(AssetLibrary.PATTERNS, 0),
                ProjectDraft.VALUE,
                "{type: 'BurstList', bursts: [{time: 0}, {time: 3}]}");
        given(draft -> HierarchyEdits.triggers().stream()
                .filter(trigger -> trigger.label().matches("On (death|collision)"))
                .forEach(trigger -> new HierarchyEdits(draft).addSubEmitter(EMITTER, trigger)));
        controller
                .layout()
                .setTriggerTimes(MeasuredTriggerTimes.of(playback.target().getValue()));

        assertThat(controller.layout().emitterRows().get(1).activeIntervals())
                .map(interval -> Math.round(10 * interval.start()) + " to " + Math.round(10 * interval.end()))
                .containsExactly("20 to 25", "50 to 55");
        assertThat(controller.layout().emitterRows().get(2).activeIntervals()).isEmpty();
    }

    private Point2D at(double seconds, int row) {
        return new Point2D(
                controller.layout().time().pixelOf(seconds), controller.layout().middleOf(row));
    }
}
