package mote.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Groups;
import mote.editor.edit.KeyTrack;
import mote.editor.playback.Firings;
import mote.editor.playback.Transport;
import mote.editor.sketch.Bench;
import mote.project.Effect;
import mote.project.Library;
import mote.project.Pose;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MarksTest extends Bench {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final String LAUNCH = "emitterSpawnContexts/0/";

    private final Transport transport = new Transport(document);
    private final TimelineDesk desk = new TimelineDesk(document, selection, transport, () -> false);

    @BeforeEach
    void startAfterASecond() {
        givenValue(EFFECT, LAUNCH + "timeRange", "{spawnTime: 1, duration: 2, loop: true}");
        givenValue(EFFECT, LAUNCH + "keys", "[{interpolation: 'Linear'}, {time: 2, position: [8, 0, 0], scale: 3}]");
    }

    @Test
    void aKeyAddedInALaterRoundLandsInOrderAndChangesNothing() {
        desk.marks()
                .addKeys(
                        List.of(desk.chart()
                                .lanes()
                                .getFirst()
                                .track(document.root())
                                .orElseThrow()),
                        3.5);

        assertThat(valueOf(EFFECT, LAUNCH + "keys/1"))
                .isEqualTo(new Pose(0.5f, new Vec3(2, 0, 0), new Rotation(0, 0, 0), 1.5f, Pose.Pace.LINEAR));
        assertThat(desk.pickedMark().orElseThrow().second()).isEqualTo(1.5);
    }

    @Test
    void aDraggedKeyTakesThePlayheadWithItAndCanThenBeDeleted() {
        drag(desk::press, at(3, 1), at(2.25, 1));
        assertThat(valueOf(EFFECT, LAUNCH + "keys/1/time")).isEqualTo(1.25f);
        assertThat(transport.time().get()).isEqualTo(2.25);

        desk.marks().delete(desk.pickedMark().orElseThrow());
        assertThat((List<?>) valueOf(EFFECT, LAUNCH + "keys")).hasSize(1);
        assertThat(steps()).containsExactly("Move key", "Delete key");
    }

    @Test
    void aKeyThatTakesThePlaceOfThePickedOneIsNotPicked() {
        KeyTrack track = desk.chart().lanes().getFirst().track(document.root()).orElseThrow();
        desk.marks().addKeys(List.of(track), 2);

        given(draft -> track.keyAt(draft, 0.5f));

        assertThat((List<?>) valueOf(EFFECT, LAUNCH + "keys")).hasSize(4);
        assertThat(desk.pickedMark()).isEmpty();
    }

    @Test
    void markersComeFirstAndStopAtTheStart() {
        desk.marks().addMarker(EFFECT, "whoosh", 2);
        drag(desk::press, at(2, 0), at(-1, 0));

        assertThat(valueOf(EFFECT, "markers/0")).isEqualTo(new Effect.Marker("whoosh", 0, Vec3.ZERO));
        assertThat(desk.chart().rows()).map(Row::title).containsExactly("Markers", "Emitter", "Keys");
    }

    @Test
    void aGroupHasARowAndKeepsItsLaunchesWhenRenamed() {
        given(draft -> Groups.join(
                draft, EFFECT, List.of(desk.chart().lanes().getFirst().launch()), "Arm"));
        given(draft -> draft.set(EFFECT, "groups/0/name", "Sword"));

        assertThat(desk.chart().rows().getLast().title()).isEqualTo("Sword");
        assertThat(valueOf(EFFECT, LAUNCH + "group")).isEqualTo("Sword");
    }

    @Test
    void aTriggeredRowShowsOnlyTheTimesThatItReallyRuns() {
        givenValue(EFFECT, LAUNCH + "timeRange", "{duration: 4}");
        givenValue(
                new AssetKey(Library.PATTERNS, 0), Draft.VALUE, "{type: 'BurstList', bursts: [{time: 0}, {time: 3}]}");
        given(draft -> Arrangement.triggers().stream()
                .filter(trigger -> trigger.label().matches("On (death|collision)"))
                .forEach(trigger -> new Arrangement(draft).addChild(EMITTER, trigger)));
        desk.chart().show(Firings.of(transport.cue().getValue()));

        assertThat(desk.chart().lanes().get(1).spells())
                .map(spell -> Math.round(10 * spell.start()) + " to " + Math.round(10 * spell.end()))
                .containsExactly("20 to 25", "50 to 55");
        assertThat(desk.chart().lanes().get(2).spells()).isEmpty();
    }

    private Point2D at(double seconds, int row) {
        return new Point2D(desk.chart().time().pixelOf(seconds), desk.chart().middleOf(row));
    }
}
