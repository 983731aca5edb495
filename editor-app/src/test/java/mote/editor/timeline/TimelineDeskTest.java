package mote.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import mote.asset.Assets;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.playback.Cue;
import mote.editor.playback.Firings;
import mote.editor.playback.Transport;
import mote.editor.sketch.Bench;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.particle.Crew;
import mote.project.Dialect;
import mote.project.Library;
import mote.simulation.Simulation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A second is 100 pixels. */
class TimelineDeskTest extends Bench {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final AssetKey PATTERN = new AssetKey(Library.PATTERNS, 0);
    private static final AssetKey SPAWNER = new AssetKey(Library.SPAWNERS, 0);
    private static final String TIMING = "emitterSpawnContexts/0/timeRange";

    private final Transport transport = new Transport(document);
    private final TimelineDesk desk = new TimelineDesk(document, selection, transport, () -> false);

    @BeforeEach
    void startAfterASecondAndLastTwo() {
        givenValue(EFFECT, TIMING, "{spawnTime: 1, duration: 2}");
        givenValue(SPAWNER, "lifetimeAttributeGenerator", "{type: 'Constant', value: 20}");
    }

    @ParameterizedTest
    @CsvSource({"MOTE, 1, 3", "CONFETTI, 1, 4"})
    void aBarIsWhereParticlesAreReallyBorn(Dialect dialect, double start, double end) {
        given(draft -> draft.set(EMITTER, "dialect", dialect));
        List<Double> births = births(0, 5);

        assertThat(run().start()).isEqualTo(start).isCloseTo(births.getFirst(), within(0.05));
        assertThat(run().end()).isEqualTo(end).isCloseTo(births.getLast(), within(0.05));
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void draggingKeepsTheLengthAndTrimmingKeepsTheOtherEnd(Dialect dialect) {
        given(draft -> draft.set(EMITTER, "dialect", dialect));
        double length = run().length();
        drag(desk::press, at(2), at(2.5));
        assertThat(List.of(run().start(), run().length())).containsExactly(1.5, length);

        drag(desk::press, at(1.5), at(0.25));
        assertThat(List.of(run().start(), run().end())).containsExactly(0.25, 1.5 + length);

        drag(desk::press, at(run().end()), at(1));
        assertThat(List.of(run().start(), run().end())).containsExactly(0.25, 1.0);
        assertThat(steps()).containsExactly("Move bar", "Trim bar", "Trim bar");
    }

    @Test
    void aBarStopsAtZeroAndCannotBeTurnedInsideOut() {
        drag(desk::press, at(2), at(-9));
        drag(desk::press, at(2), at(-9));

        assertThat(run().start()).isZero();
        assertThat(run().length()).isBetween(0.03, 0.04);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: 'FixedBurst'}",
                "{type: 'PeriodicBurst', interval: 0.7}",
                "{type: 'LinearBurst'}",
                "{type: 'SingleBurst'}"
            })
    void marksAreWhereTheBurstsHappen(String pattern) {
        givenValue(PATTERN, Draft.VALUE, pattern);
        List<Double> births = births(0, 4);

        assertThat(desk.chart().lanes().getFirst().bursts())
                .zipSatisfy(births, (mark, birth) -> assertThat(1 + mark).isCloseTo(birth, within(0.04)));
    }

    @Test
    void draggingTheThirdOfRegularBurstsChangesTheirInterval() {
        givenValue(PATTERN, Draft.VALUE, "{type: 'FixedBurst', interval: 0.5}");
        drag(desk::press, at(2), at(2.6));

        assertThat((Float) valueOf(PATTERN, "interval")).isCloseTo(0.8f, within(0.01f));
        assertThat(steps()).containsExactly("Move burst");
    }

    @Test
    void aChildStartsWhenTheFirstParentDies() {
        givenValue(SPAWNER, "lifetimeAttributeGenerator", "{type: 'Constant', value: 0.5}");
        given(draft ->
                new Arrangement(draft).addChild(EMITTER, Arrangement.triggers().get(1)));
        desk.chart().show(Firings.of(transport.cue().getValue()));
        Lane child = desk.chart().lanes().getLast();

        assertThat(child.cause()).isEqualTo("on death");
        assertThat(child.run().start())
                .isCloseTo(births(child.pick().asset().id(), 2).getFirst(), within(0.06));
        assertThat(child.fired().getLast()).isCloseTo(3.5, within(1 / 30.0));
    }

    @Test
    void scrubbingGoesBothWaysByWholeStepsAndThenPlaysOn() {
        Grab grab = desk.press(onRuler(3, false));
        assertThat(transport.playing().get()).isFalse();
        assertThat(transport.time().get()).isCloseTo(3, within(1e-9));

        grab.update(onRuler(0.504, false));
        grab.end();
        assertThat(transport.time().get()).isCloseTo(0.5, within(1e-9));
        assertThat(transport.playing().get()).isTrue();
    }

    @Test
    void aLoopIsDrawnEitherWayAndItsEndsAreDragged() {
        Grab grab = desk.press(onRuler(3, true));
        grab.update(onRuler(1, true));
        grab.end();
        drag(desk::press, onRuler(3.02, false).at(), onRuler(2.02, false).at());

        assertThat(transport.loop().get()).isEqualTo(new Cue.Loop(1, 2));
        assertThat(steps()).isEmpty();
    }

    /** The ends of the steps after which an emitter has more particles than before. */
    private List<Double> births(int emitter, double seconds) {
        Simulation simulation = new Simulation(document.project(), Assets.NONE, Crew.SOLO);
        simulation.play(0, 0);
        List<Double> births = new ArrayList<>();
        for (int count = 0; simulation.time() < seconds; ) {
            simulation.step();
            int now = simulation.particlesByEmitter().getOrDefault(emitter, 0);
            if (now > count) {
                births.add((double) simulation.time());
            }
            count = now;
        }
        return births;
    }

    private Run run() {
        return desk.chart().lanes().getFirst().run();
    }

    private Point2D at(double seconds) {
        return new Point2D(desk.chart().time().pixelOf(seconds), desk.chart().middleOf(0));
    }

    private Pointer onRuler(double seconds, boolean shift) {
        return new Pointer(new Point2D(desk.chart().time().pixelOf(seconds), 10), shift, false, false);
    }
}
