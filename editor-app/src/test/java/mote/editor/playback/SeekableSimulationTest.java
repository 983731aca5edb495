package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.project.AssetLibrary;
import mote.model.project.PostProcessing;
import mote.module.catalog.ModuleCatalog;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.particle.WorkerPool;
import org.junit.jupiter.api.Test;

class SeekableSimulationTest {
    private final Document document = new Document(ModuleCatalog.builtIn());
    private final PlaybackModel playback = new PlaybackModel(document);
    private final SeekableSimulation simulation =
            new SeekableSimulation(playback.target().getValue(), WorkerPool.SINGLE_THREADED, GpuSimulationHost.NONE);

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
        SnapshotCache snapshots = new SnapshotCache(1, 8 << 20);
        SeekableSimulation cached = new SeekableSimulation(
                playback.target().getValue(), WorkerPool.SINGLE_THREADED, GpuSimulationHost.NONE, snapshots);
        AtomicInteger steps = new AtomicInteger();
        for (double time : new double[] {4, 0.5, 3}) {
            seek(time);
            steps.set(0);
            cached.setTarget(playback.target().getValue());
            cached.catchUp(() -> steps.incrementAndGet() > 0);
            assertThat(drawn(cached)).isNotEmpty().isEqualTo(drawn(simulation));
        }

        assertThat(snapshots.bytes()).isLessThanOrEqualTo(8 << 20);
        assertThat(steps.get()).isLessThan(150);
    }

    @Test
    void aChangeOfColourOverLifeNeedsNoSimulating() {
        seek(2);
        float[] before = drawn();
        document.edit(
                "Recolour",
                draft -> draft.set(new AssetKey(AssetLibrary.VISUALS, 0), "gradient/colors/0/color/g", 0.01f));
        simulation.setTarget(playback.target().getValue());

        assertThat(simulation.isBehind()).isFalse();
        assertThat(drawn()).hasSameSizeAs(before).isNotEqualTo(before);
    }

    @Test
    void anEditKeepsThePlayheadAndShowsItsResultThere() {
        seek(1);
        int before = simulation.status(true, simulation.isBehind()).particleCount();
        document.edit("Double", draft -> draft.set(new AssetKey(AssetLibrary.PATTERNS, 0), "rate", 120f));
        catchUp();

        assertThat(simulation.status(true, simulation.isBehind()).time()).isEqualTo(1);
        assertThat(simulation.status(true, simulation.isBehind()).particleCount())
                .isCloseTo(2 * before, within(1));
    }

    @Test
    void aChangeOfPostProcessingNeedsNoSimulating() {
        seek(2);
        document.edit("Expose", draft -> draft.set(JsonPath.parse("look/exposure"), 3f));
        simulation.setTarget(playback.target().getValue());

        assertThat(simulation.isBehind()).isFalse();
    }

    @Test
    void catchingUpStopsWhenToldAndANewerTargetReplacesIt() {
        playback.seek(50);
        simulation.setTarget(playback.target().getValue());
        simulation.catchUp(() -> false);
        assertThat(simulation.status(true, simulation.isBehind()).catchingUp()).isTrue();

        seek(0.5);
        assertThat(simulation.status(true, simulation.isBehind()).catchingUp()).isFalse();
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
        catchUp();
        play(60 * 20);

        assertThat(simulation.status(true, simulation.isBehind()).time()).isLessThan(4);
    }

    @Test
    void aLoopRangeKeepsThePlayheadInsideIt() {
        playback.loop().set(new DesiredSimulationState.Loop(1, 1.5));
        playback.speed().set(2);
        seek(1);
        for (int frame = 0; frame < 100; frame++) {
            play(1);
            assertThat(simulation.status(true, simulation.isBehind()).time()).isBetween(1.0, 1.5);
        }
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            simulation.advance(1 / 60.0);
            simulation.catchUp(() -> true);
        }
    }

    private void seek(double seconds) {
        playback.seek(seconds);
        catchUp();
    }

    private void catchUp() {
        simulation.setTarget(playback.target().getValue());
        simulation.catchUp(() -> true);
    }

    private float[] drawn() {
        return drawn(simulation);
    }

    private static float[] drawn(SeekableSimulation simulation) {
        ElementList list = new ElementList();
        simulation.fillDrawList(
                list,
                new FrameSettings(64, 64, 0, Viewpoint.CONFETTI, PostProcessing.CONFETTI, ViewBackground.BLACK),
                _ -> true);
        return Arrays.copyOf(list.array(), list.size());
    }
}
