package mote.editor.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import mote.curve.Curve;
import mote.curve.Curve.Point;
import mote.editor.curve.Keys.Side;
import mote.editor.curve.Track.Knot;
import mote.editor.edit.AssetKey;
import mote.editor.sketch.Bench;
import mote.editor.sketch.Channels;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.json.Address;
import mote.project.Library;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The plot is 400 pixels for a life, and 200 for a value of 1. */
class CurveDeskTest extends Bench {
    private final AssetKey size = givenModule(
            Library.VISUALS,
            "visualBehaviorIds",
            "{id: 0, type: 'SizeOverLife', curve: {keys: [{time: 0, value: 0}, {time: 0.5, value: 0.75, inSlope: 1,"
                    + " outSlope: 1}, {time: 1, value: 0.25}]}}");
    private final Channels<Curve> channels = new Channels<>(document, selection, Curve.class);
    private final CurveDesk desk = new CurveDesk(document, channels, () -> false);
    private final Point2D middle = new Point2D(200, 50);

    @BeforeEach
    void showOnlyThisCurve() {
        Address curve = document.root()
                .find(size.addressIn(document.project()).then("curve"))
                .orElseThrow()
                .address();
        channels.activate(curve);
        channels.all()
                .forEach(channel ->
                        desk.hide(channel.address(), !channel.address().equals(curve)));
    }

    @Test
    void aClickNearAKeyPicksItAndChangesNothing() {
        desk.press(Pointer.at(middle.add(5, -6))).end();

        assertThat(desk.pickedPoints()).containsExactly(keys().get(1));
        assertThat(steps()).isEmpty();
    }

    @Test
    void aKeyMovesAsFarAsThePointerDoesInOneStep() {
        drag(desk::press, middle.add(5, -6), middle.add(45, 14));

        assertThat(Keys.placeOf(keys().get(1))).isEqualTo(new Point2D(0.6f, 0.65f));
        assertThat(steps()).containsExactly("Move key");
    }

    @Test
    void theViewFollowsAKeyPastItsEdgeAndStaysPutWhenTheKeyIsLetGo() {
        Grab grab = desk.press(Pointer.at(middle));
        grab.update(Pointer.at(middle.add(0, -250)));
        Plot held = desk.plot();
        grab.end();

        assertThat(keys().get(1).value()).isEqualTo(2);
        assertThat(held.value().pixelOf(2)).isBetween(-6.0, 0.0);
        assertThat(desk.plot()).isEqualTo(held);
    }

    @Test
    void theShortcutKeySnapsAndCancellingPutsItBack() {
        List<Point> before = keys();
        Grab grab = desk.press(Pointer.at(middle));
        grab.update(new Pointer(middle.add(37, 23), false, true, false));
        assertThat(Keys.placeOf(keys().get(1))).isEqualTo(new Point2D(0.6f, 0.65f));

        grab.cancel();
        assertThat(keys()).isEqualTo(before);
        assertThat(steps()).isEmpty();
    }

    @Test
    void boxedKeysMoveTogetherAndStopAtTheEndOfLife() {
        drag(desk::press, new Point2D(-30, 230), new Point2D(230, 10));
        drag(desk::press, middle, middle.add(900, 0));

        assertThat(keys()).extracting(Point::time).containsExactly(0.5f, 1f, 1f);
    }

    @Test
    void deletingEveryKeyLeavesOne() {
        desk.pick(desk.keys().toList());
        desk.deletePicked();

        assertThat(keys()).hasSize(1);
        assertThat(desk.picked()).isEmpty();
    }

    @Test
    void aKeyAddedOnTheLineLeavesItsShape() {
        List<Point> before = keys();
        desk.addKey(Pointer.at(desk.plot()
                .pixelOf(new Point2D(0.2, Curve.valueAt(before, 0.2f)))
                .add(0, 3)));

        assertThat(keys()).hasSize(4);
        for (int i = 0; i <= 50; i++) {
            assertThat(Curve.valueAt(keys(), i / 50f)).isCloseTo(Curve.valueAt(before, i / 50f), within(1e-5f));
        }
    }

    @Test
    void easedKeysFlowWithoutOvershooting() {
        List<Point> steep =
                List.of(Keys.smooth(0, 0, 0), Keys.smooth(0.1, 0.9, 0), Keys.smooth(0.6, 1, 0), Keys.smooth(1, 0, 0));
        List<Point> eased = IntStream.range(0, 4)
                .mapToObj(index -> Keys.eased(steep, index))
                .toList();

        assertThat(eased.get(1).outSlope()).isCloseTo(2 / (1 / 9f + 1 / 0.2f), within(1e-4f));
        assertThat(eased.getLast().inSlope()).isCloseTo(-2.5f, within(1e-4f));
        assertThat(IntStream.rangeClosed(0, 100).mapToObj(i -> Curve.valueAt(eased, i / 100f)))
                .allMatch(value -> value >= 0 && value <= 1);
    }

    @Test
    void undoingAnAddedKeyDropsItFromThePick() {
        desk.addKey(Pointer.at(300, 190));
        desk.pick(desk.keys().toList());
        document.undo();

        assertThat(desk.pickedPoints()).hasSize(3);
    }

    @Test
    void tangentsTurnTogetherUntilTheyAreBroken() {
        desk.press(Pointer.at(middle)).end();
        Point2D handle = leavingHandle();
        drag(desk::press, handle.add(2, 2), handle.add(2, 42));
        assertThat(leavingHandle().distance(handle.add(0, 40))).isLessThan(0.01);
        float joined = keys().get(1).outSlope();
        assertThat(keys().get(1).inSlope()).isEqualTo(joined).isNegative();

        Grab grab = desk.press(Pointer.at(leavingHandle()));
        grab.update(new Pointer(handle, false, false, true));
        grab.end();
        assertThat(keys().get(1).inSlope()).isEqualTo(joined);
        assertThat(keys().get(1).outSlope()).isCloseTo(1, within(1e-4f));
        assertThat(keys().get(1).broken()).isTrue();
    }

    @Test
    void aSecondCurveHasKeysOfItsOwn() {
        List<Point> before = keys();
        desk.setRandom(true);
        drag(desk::press, new Point2D(200, 125), new Point2D(200, 180));

        assertThat(keys()).isEqualTo(before);
        assertThat(valueOf(size, "curve/otherKeys/1/value")).isEqualTo(0.1f);
    }

    @Test
    void everyShapeIsAsTallAsTheCurveItReplacesAndNeverNegative() {
        for (Shape shape : Shape.ALL) {
            desk.reshape(shape);
            DoubleSummaryStatistics values = Keys.trace(keys(), 0, 1, 200).stream()
                    .mapToDouble(Point2D::getY)
                    .summaryStatistics();
            assertThat(values.getMax()).as(shape.name()).isCloseTo(0.75, within(1e-4));
            assertThat(values.getMin()).as(shape.name()).isGreaterThan(-1e-4);
        }
    }

    private Point2D leavingHandle() {
        Knot key = desk.picked().iterator().next();
        return desk.handles().stream()
                .filter(handle -> handle.key().equals(key) && handle.side() == Side.OUT)
                .findFirst()
                .orElseThrow()
                .pixel();
    }

    private List<Point> keys() {
        return ((Curve) valueOf(size, "curve")).keys();
    }
}
