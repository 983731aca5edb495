package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import mote.catalog.Catalog;
import mote.draw.DrawList;
import mote.draw.Viewpoint;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.gl.render.Shot;
import mote.gl.render.Stage;
import mote.json.Address;
import mote.particle.Crew;
import mote.project.Library;
import mote.project.Look;
import org.junit.jupiter.api.Test;

class PlayheadTest {
    private final Document document = new Document(Catalog.builtIn());
    private final Transport transport = new Transport(document);
    private final Playhead playhead = new Playhead(transport.cue().getValue(), Crew.SOLO, Device.NONE);

    @Test
    void seekingForwardsOrBackGivesTheSameBitsAsPlaying() {
        play(90);
        float[] played = drawn();
        assertThat(played).isNotEmpty();

        seek(3);
        assertThat(drawn()).isNotEqualTo(played);
        seek(1.5);
        assertThat(drawn()).isEqualTo(played);
    }

    @Test
    void aSeekGoesOnFromASnapshotWithinItsMemory() {
        Bookmarks bookmarks = new Bookmarks(1, 8 << 20);
        Playhead marking = new Playhead(transport.cue().getValue(), Crew.SOLO, Device.NONE, bookmarks);
        AtomicInteger steps = new AtomicInteger();
        for (double time : new double[] {4, 0.5, 3}) {
            seek(time);
            steps.set(0);
            marking.follow(transport.cue().getValue());
            marking.catchUp(() -> steps.incrementAndGet() > 0);
            assertThat(drawn(marking)).isNotEmpty().isEqualTo(drawn(playhead));
        }

        assertThat(bookmarks.bytes()).isLessThanOrEqualTo(8 << 20);
        assertThat(steps.get()).isLessThan(150);
    }

    @Test
    void aChangeOfColourOverLifeNeedsNoSimulating() {
        seek(2);
        float[] before = drawn();
        document.edit(
                "Recolour", draft -> draft.set(new AssetKey(Library.VISUALS, 0), "gradient/colors/0/color/g", 0.01f));
        playhead.follow(transport.cue().getValue());

        assertThat(playhead.isBehind()).isFalse();
        assertThat(drawn()).hasSameSizeAs(before).isNotEqualTo(before);
    }

    @Test
    void anEditKeepsThePlayheadAndShowsItsResultThere() {
        seek(1);
        int before = playhead.status(true, playhead.isBehind()).particleCount();
        document.edit("Double", draft -> draft.set(new AssetKey(Library.PATTERNS, 0), "rate", 120f));
        follow();

        assertThat(playhead.status(true, playhead.isBehind()).time()).isEqualTo(1);
        assertThat(playhead.status(true, playhead.isBehind()).particleCount()).isCloseTo(2 * before, within(1));
    }

    @Test
    void aChangeOfLookNeedsNoSimulating() {
        seek(2);
        document.edit("Expose", draft -> draft.set(Address.parse("look/exposure"), 3f));
        playhead.follow(transport.cue().getValue());

        assertThat(playhead.isBehind()).isFalse();
    }

    @Test
    void catchingUpStopsWhenToldAndANewerCueReplacesIt() {
        transport.seek(50);
        playhead.follow(transport.cue().getValue());
        playhead.catchUp(() -> false);
        assertThat(playhead.status(true, playhead.isBehind()).catchingUp()).isTrue();

        seek(0.5);
        assertThat(playhead.status(true, playhead.isBehind()).catchingUp()).isFalse();
    }

    @Test
    void aPrewarmedEffectIsUnderWayAtTimeZero() {
        document.edit(
                "Prewarm", draft -> draft.set(AssetKey.effect(0), "emitterSpawnContexts/0/timeRange/prewarm", 1f));
        seek(0);
        float[] first = drawn();
        seek(2);
        seek(0);
        assertThat(drawn()).isNotEmpty().isEqualTo(first);
    }

    @Test
    void aFinishedEffectStartsAgain() {
        document.edit(
                "Shorten", draft -> draft.set(AssetKey.effect(0), "emitterSpawnContexts/0/timeRange/duration", 0.5f));
        follow();
        play(60 * 20);

        assertThat(playhead.status(true, playhead.isBehind()).time()).isLessThan(4);
    }

    @Test
    void aLoopRangeKeepsThePlayheadInsideIt() {
        transport.loop().set(new Cue.Loop(1, 1.5));
        transport.speed().set(2);
        seek(1);
        for (int frame = 0; frame < 100; frame++) {
            play(1);
            assertThat(playhead.status(true, playhead.isBehind()).time()).isBetween(1.0, 1.5);
        }
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            playhead.pass(1 / 60.0);
            playhead.catchUp(() -> true);
        }
    }

    private void seek(double seconds) {
        transport.seek(seconds);
        follow();
    }

    private void follow() {
        playhead.follow(transport.cue().getValue());
        playhead.catchUp(() -> true);
    }

    private float[] drawn() {
        return drawn(playhead);
    }

    private static float[] drawn(Playhead playhead) {
        DrawList list = new DrawList();
        playhead.paint(list, new Shot(64, 64, 0, Viewpoint.CONFETTI, Look.CONFETTI, Stage.BLACK), _ -> true);
        return Arrays.copyOf(list.floats(), list.size());
    }
}
