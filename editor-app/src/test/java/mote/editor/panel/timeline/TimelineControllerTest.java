package mote.editor.panel.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.MeasuredTriggerTimes;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.DocumentFixture;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.model.project.Dialect;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A second is 100 pixels. */
class TimelineControllerTest extends DocumentFixture {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final AssetKey PATTERN = new AssetKey(AssetLibrary.PATTERNS, 0);
    private static final AssetKey SPAWNER = new AssetKey(AssetLibrary.SPAWNERS, 0);
    private static final String TIMING = "emitterSpawnContexts/0/timeRange";

    private final PlaybackModel playback = new PlaybackModel(document);
    private final TimelineController controller = new TimelineController(document, selection, playback, () -> false);

    @BeforeEach
    void startAfterASecondAndLastTwo() {
        givenValue(EFFECT, TIMING, "{spawnTime: 1, duration: 2}");
        givenValue(SPAWNER, "lifetimeAttributeGenerator", "{type: 'Constant', value: 20}");
    }

    @ParameterizedTest
    @CsvSource({"MOTE, 1, 3", "CONFETTI, 1, 4"})
    void aBarIsWhereParticlesReallySpawn(Dialect dialect, double start, double end) {
        given(draft -> draft.set(EMITTER, "dialect", dialect));
        List<Double> spawnTimes = spawnTimes(0, 5);

        assertThat(span().start()).isEqualTo(start).isCloseTo(spawnTimes.getFirst(), within(0.05));
        assertThat(span().end()).isEqualTo(end).isCloseTo(spawnTimes.getLast(), within(0.05));
    }

    @Test
    void phasesAreWhereThePreviewsEventsPutThemAndFollowADraggedStop() {
        givenValue(EFFECT, "emitterSpawnContexts", """
    [{emitterDescriptorId: 0, timeRange: {duration: 1}},
     {emitterDescriptorId: 0, timeRange: {duration: 1, untilStopped: true}},
     {emitterDescriptorId: 0, timeRange: {duration: 0.25, startOn: 'Trigger', trigger: 'hit'}},
     {emitterDescriptorId: 0, timeRange: {spawnTime: 0.5, duration: 1, loop: true, startOn: 'Stop'}}]\
    """);
        TimelineLayout layout = controller.layout();
        assertThat(layout.emitterRows())
                .extracting(EmitterRow::note)
                .containsExactly("intro", "loop", "on trigger", "outro");
        assertThat(layout.emitterRows().getLast().awaited()).isEqualTo("waits for Stop");

        playback.events()
                .set(new EventSchedule(
                        List.of(new EffectEvent(1.5, "hit"), EffectEvent.stop(2), new EffectEvent(4, "hit"))));
        assertThat(layout.emitterRows()).extracting(EmitterRow::lastSpawn).containsExactly(1.0, 2.0, 1.75, 3.5);

        drag(
                controller::press,
                new Point2D(layout.time().pixelOf(2), layout.middleOf(0)),
                new Point2D(layout.time().pixelOf(3), layout.middleOf(0)));
        assertThat(layout.emitterRows().getLast().span().start()).isCloseTo(3.5, within(1e-6));
        assertThat(controller.deleteSelected()).isTrue();
        assertThat(layout.emitterRows().get(2).startTimes()).containsExactly(1.5, 4.0);
        assertThat(undoSteps()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void draggingKeepsTheLengthAndTrimmingKeepsTheOtherEnd(Dialect dialect) {
        given(draft -> draft.set(EMITTER, "dialect", dialect));
        double length = span().length();
        drag(controller::press, at(2), at(2.5));
        assertThat(List.of(span().start(), span().length())).containsExactly(1.5, length);

        drag(controller::press, at(1.5), at(0.25));
        assertThat(List.of(span().start(), span().end())).containsExactly(0.25, 1.5 + length);

        drag(controller::press, at(span().end()), at(1));
        assertThat(List.of(span().start(), span().end())).containsExactly(0.25, 1.0);
        assertThat(undoSteps()).containsExactly("Move bar", "Trim bar", "Trim bar");
    }

    @Test
    void aBarStopsAtZeroAndCannotBeTurnedInsideOut() {
        drag(controller::press, at(2), at(-9));
        drag(controller::press, at(2), at(-9));

        assertThat(span().start()).isZero();
        assertThat(span().length()).isBetween(0.03, 0.04);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: 'FixedBurst'}",
                "{type: 'PeriodicBurst', interval: 0.7}",
                "{type: 'PeriodicBurst', interval: 0.5}",
                "{type: 'PeriodicBurst', interval: 0.1}",
                "{type: 'PeriodicBurst', interval: 0.4}",
                "{type: 'LinearBurst'}",
                "{type: 'SingleBurst'}"
            })
    void marksAreWhereTheBurstsHappen(String pattern) {
        givenValue(PATTERN, ProjectDraft.VALUE, pattern);
        List<Double> spawnTimes = spawnTimes(0, 4);

        assertThat(controller.layout().emitterRows().getFirst().bursts())
                .zipSatisfy(
                        spawnTimes, (mark, spawnTime) -> assertThat(1 + mark).isCloseTo(spawnTime, within(0.04)));
    }

    @Test
    void draggingTheThirdOfRegularBurstsChangesTheirInterval() {
        givenValue(PATTERN, ProjectDraft.VALUE, "{type: 'FixedBurst', interval: 0.5}");
        drag(controller::press, at(2), at(2.6));

        assertThat((Float) valueOf(PATTERN, "interval")).isCloseTo(0.8f, within(0.01f));
        assertThat(undoSteps()).containsExactly("Move burst");
    }

    @Test
    void draggingTheEndOfTheParticlesLivesScalesTheirLifetimes() {
        givenValue(PATTERN, ProjectDraft.VALUE, "{type: 'SingleBurst'}");
        givenValue(SPAWNER, "lifetimeAttributeGenerator", "{type: 'Random', minimum: 0.25, maximum: 0.5}");
        drag(controller::press, at(1.5), at(2));

        assertThat(valueOf(SPAWNER, "lifetimeAttributeGenerator"))
                .extracting("minimum", "maximum")
                .containsExactly(0.5f, 1f);
        assertThat(List.of(span().start(), span().length())).containsExactly(1.0, 2.0);
    }

    @Test
    void aSubEmitterStartsWhenTheFirstParentDies() {
        givenValue(SPAWNER, "lifetimeAttributeGenerator", "{type: 'Constant', value: 0.5}");
        given(draft -> new HierarchyEdits(draft)
                .addSubEmitter(EMITTER, HierarchyEdits.triggers().get(1)));
        controller
                .layout()
                .setTriggerTimes(MeasuredTriggerTimes.of(playback.target().getValue()));
        EmitterRow child = controller.layout().emitterRows().getLast();

        assertThat(child.note()).isEqualTo("on death");
        assertThat(child.span().start())
                .isCloseTo(spawnTimes(child.item().asset().id(), 2).getFirst(), within(0.06));
        assertThat(child.startTimes().getLast()).isCloseTo(3.5, within(1 / 30.0));
    }

    @Test
    void scrubbingGoesBothWaysByWholeStepsAndThenPlaysOn() {
        DragGesture drag = controller.press(onRuler(3, false));
        assertThat(playback.playing().get()).isFalse();
        assertThat(playback.time().get()).isCloseTo(3, within(1e-9));

        drag.update(onRuler(0.504, false));
        drag.end();
        assertThat(playback.time().get()).isCloseTo(0.5, within(1e-9));
        assertThat(playback.playing().get()).isTrue();
    }

    @Test
    void aLoopIsDrawnEitherWayAndItsEndsAreDragged() {
        DragGesture drag = controller.press(onRuler(3, true));
        drag.update(onRuler(1, true));
        drag.end();
        drag(controller::press, onRuler(3.02, false).at(), onRuler(2.02, false).at());

        assertThat(playback.loop().get()).isEqualTo(new DesiredSimulationState.Loop(1, 2));
        assertThat(undoSteps()).isEmpty();
    }

    /** The end times of the steps in which an emitter's particle count grows. */
    private List<Double> spawnTimes(int emitter, double seconds) {
        Simulation simulation = new Simulation(document.project(), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        List<Double> spawnTimes = new ArrayList<>();
        for (int count = 0; simulation.time() < seconds; ) {
            simulation.step();
            int now = simulation.contents().particlesByEmitter().getOrDefault(emitter, 0);
            if (now > count) {
                spawnTimes.add((double) simulation.time());
            }
            count = now;
        }
        return spawnTimes;
    }

    private LaunchTimeSpan span() {
        return controller.layout().emitterRows().getFirst().span();
    }

    private Point2D at(double seconds) {
        return new Point2D(
                controller.layout().time().pixelOf(seconds), controller.layout().middleOf(0));
    }

    private PointerState onRuler(double seconds, boolean shift) {
        return new PointerState(new Point2D(controller.layout().time().pixelOf(seconds), 10), shift, false, false);
    }
}
