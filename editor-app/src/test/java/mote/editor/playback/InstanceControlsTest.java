package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.canvas.DocumentFixture;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.model.project.PostProcessing;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

/** The preview must show what a game gets from the same calls, however it has reached its time. */
class InstanceControlsTest extends DocumentFixture {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final AssetKey SPAWNER = new AssetKey(AssetLibrary.SPAWNERS, 0);
    private static final FrameSettings FRAME =
            new FrameSettings(64, 64, 0, Viewpoint.CONFETTI, PostProcessing.CONFETTI, ViewBackground.BLACK);

    private final PlaybackModel playback = new PlaybackModel(document);
    private final SeekableSimulation preview = new SeekableSimulation(
            playback.target().getValue(),
            WorkerPool.SINGLE_THREADED,
            GpuSimulationHost.NONE,
            new SnapshotCache(1, 64 << 20));

    @Test
    void aStopAndATriggerAreReplayedAndCanBeMovedOrRemoved() {
        givenValue(EFFECT, "emitterSpawnContexts", """
    [{emitterDescriptorId: 0, timeRange: {duration: 1, untilStopped: true}},
     {emitterDescriptorId: 0, timeRange: {duration: 0.2, startOn: 'Trigger', trigger: 'hit'}},
     {emitterDescriptorId: 0, timeRange: {duration: 0.3, startOn: 'Stop'}}]\
    """);
        float[] untouched = drawnAt(2.5);
        drawnAt(1.5);
        playback.trigger("hit");
        drawnAt(2);
        playback.stopEffect();
        float[] expected = inGame(150, (_, instance, step) -> {
            if (step == 90) {
                instance.trigger("hit");
            } else if (step == 120) {
                instance.stop();
            }
        });

        assertThat(drawnAt(2.5)).isEqualTo(expected).isNotEqualTo(untouched);
        drawnAt(0.5);
        assertThat(drawnAt(2.5)).isEqualTo(expected);
        playback.events().add(EffectEvent.stop(1));
        assertThat(drawnAt(2.5)).isEqualTo(inGame(150, (_, instance, step) -> {
            if (step == 60) {
                instance.stop();
            }
        }));
        playback.events().set(EventSchedule.NONE);
        assertThat(drawnAt(2.5)).isEqualTo(untouched);
    }

    @Test
    void theMotionPreviewMovesPrewarmedAndOtherEmittersTogether() {
        givenValue(
                EFFECT,
                "emitterSpawnContexts",
                "[{emitterDescriptorId: 0, timeRange: {prewarm: 1}}, {emitterDescriptorId: 0}]");
        playback.motionPreview().set(true);
        InstanceControls controls = playback.target().getValue().controls();
        float[] expected = inGame(90, (_, instance, step) -> {
            Vec3 position = controls.positionAt((step + 1) * document.project().exactStep());
            instance.settings.destination.moveTo(position.x(), position.y(), position.z());
        });

        drawnAt(3);
        drawnAt(0.508);
        assertThat(drawnAt(1.5)).containsExactly(expected, within(1e-5f));
        assertThat(controls.positionAt(1.5).length()).isGreaterThan(1);
    }

    @Test
    void aDetailLevelThinsTheEffectAndLengthensItsSteps() {
        givenValue(
                EFFECT,
                "detailLevels",
                "[{distance: 10, quality: 0.5}, {distance: 30, quality: 0.25, stepInterval: 4}]");
        givenValue(SPAWNER, "lifetimeAttributeGenerator", "{type: 'Constant', value: 20}");
        double time = 121 * document.project().exactStep();
        drawnAt(time);
        int all = preview.status(true, false).particleCount();

        playback.detail().setCameraDistance(15);
        drawnAt(time);
        assertThat(preview.status(true, false).instance().detailLevel()).isEqualTo(1);
        assertThat(preview.status(true, false).particleCount()).isCloseTo(all / 2, within(all / 10));

        playback.detail().picked().set(2);
        drawnAt(4);
        drawnAt(0.51);
        assertThat(drawnAt(time)).isEqualTo(inGame(121, (game, _, _) -> game.setViewer(30, 0, 0)));
        assertThat(preview.status(true, false).particleCount()).isCloseTo(all / 4, within(all / 10));
    }

    private interface Game {
        void beforeFrame(Simulation simulation, EffectInstance instance, int stepsTaken);
    }

    private float[] inGame(int frames, Game game) {
        Simulation simulation = new Simulation(document.project(), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        EffectInstance instance = simulation.play(0, 0);
        for (int step = 0; step < frames; step++) {
            game.beforeFrame(simulation, instance, step);
            simulation.step();
        }
        // With long steps a game draws a step behind, and the preview at the playhead.
        instance.seek(instance.time());
        ElementList list = new ElementList();
        new ElementListBuilder(simulation).fill(list, FRAME.viewpoint(), _ -> true);
        return Arrays.copyOf(list.array(), list.size());
    }

    private float[] drawnAt(double seconds) {
        playback.pauseAt(seconds);
        preview.setTarget(playback.target().getValue());
        preview.catchUp(() -> true);
        ElementList list = new ElementList();
        preview.fillDrawList(list, FRAME, _ -> true);
        return Arrays.copyOf(list.array(), list.size());
    }
}
