package mote.editor.panel.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.panel.curve.CurveKeyMath.Side;
import mote.editor.panel.curve.PlottedCurve.KeyRef;
import mote.editor.ui.canvas.DocumentFixture;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.kernel.curve.Curve;
import mote.model.project.AssetLibrary;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The plot is 400 pixels wide for times from 0 to 1, and 200 high for values from 0 to 1. */
class CurveControllerTest extends DocumentFixture {
    private final AssetKey size = givenModule(
            AssetLibrary.VISUALS,
            "visualBehaviorIds",
            "{id: 0, type: 'SizeOverLife', curve: {keys: [{time: 0, value: 0}, {time: 0.5, value: 0.75, inSlope: 1,"
                    + " outSlope: 1}, {time: 1, value: 0.25}]}}");
    private final SelectedCurvesOrGradients<Curve> properties =
            new SelectedCurvesOrGradients<>(document, selection, Curve.class);
    private final CurveController controller = new CurveController(document, properties, () -> false);
    private final Point2D middle = new Point2D(200, 50);

    @BeforeEach
    void showOnlyThisCurve() {
        JsonPath curve = document.root()
                .find(size.addressIn(document.project()).then("curve"))
                .orElseThrow()
                .address();
        properties.activate(curve);
        properties
                .all()
                .forEach(property ->
                        controller.hide(property.address(), !property.address().equals(curve)));
    }

    @Test
    void aClickNearAKeySelectsItAndChangesNothing() {
        controller.press(PointerState.at(middle.add(5, -6))).end();

        assertThat(controller.selectedPoints()).containsExactly(keys().get(1));
        assertThat(undoSteps()).isEmpty();
    }

    @Test
    void aKeyMovesAsFarAsThePointerDoesInOneStep() {
        drag(controller::press, middle.add(5, -6), middle.add(45, 14));

        assertThat(CurveKeyMath.positionOf(keys().get(1))).isEqualTo(new Point2D(0.6f, 0.65f));
        assertThat(undoSteps()).containsExactly("Move key");
    }

    @Test
    void theViewFollowsAKeyPastItsEdgeAndStaysPutWhenTheKeyIsLetGo() {
        DragGesture drag = controller.press(PointerState.at(middle));
        drag.update(PointerState.at(middle.add(0, -250)));
        PlotTransform held = controller.plot();
        drag.end();

        assertThat(keys().get(1).value()).isEqualTo(2);
        assertThat(held.value().pixelOf(2)).isBetween(-6.0, 0.0);
        assertThat(controller.plot()).isEqualTo(held);
    }

    @Test
    void theShortcutKeySnapsAndCancellingPutsItBack() {
        List<Curve.Key> before = keys();
        DragGesture drag = controller.press(PointerState.at(middle));
        drag.update(new PointerState(middle.add(37, 23), false, true, false));
        assertThat(CurveKeyMath.positionOf(keys().get(1))).isEqualTo(new Point2D(0.6f, 0.65f));

        drag.cancel();
        assertThat(keys()).isEqualTo(before);
        assertThat(undoSteps()).isEmpty();
    }

    @Test
    void boxedKeysMoveTogetherAndStopAtTheEndOfLife() {
        drag(controller::press, new Point2D(-30, 230), new Point2D(230, 10));
        drag(controller::press, middle, middle.add(900, 0));

        assertThat(keys()).extracting(Curve.Key::time).containsExactly(0.5f, 1f, 1f);
    }

    @Test
    void deletingEveryKeyLeavesOne() {
        controller.select(controller.keys().toList());
        controller.deleteSelected();

        assertThat(keys()).hasSize(1);
        assertThat(controller.selected()).isEmpty();
    }

    @Test
    void aKeyAddedOnTheLineLeavesItsShape() {
        List<Curve.Key> before = keys();
        controller.addKey(PointerState.at(controller
                .plot()
                .pixelOf(new Point2D(0.2, Curve.valueAt(before, 0.2f)))
                .add(0, 3)));

        assertThat(keys()).hasSize(4);
        for (int i = 0; i <= 50; i++) {
            assertThat(Curve.valueAt(keys(), i / 50f)).isCloseTo(Curve.valueAt(before, i / 50f), within(1e-5f));
        }
    }

    @Test
    void easedKeysFlowWithoutOvershooting() {
        List<Curve.Key> steep = List.of(
                CurveKeyMath.smooth(0, 0, 0),
                CurveKeyMath.smooth(0.1, 0.9, 0),
                CurveKeyMath.smooth(0.6, 1, 0),
                CurveKeyMath.smooth(1, 0, 0));
        List<Curve.Key> eased = IntStream.range(0, 4)
                .mapToObj(index -> CurveKeyMath.eased(steep, index))
                .toList();

        assertThat(eased.get(1).outSlope()).isCloseTo(2 / (1 / 9f + 1 / 0.2f), within(1e-4f));
        assertThat(eased.getLast().inSlope()).isCloseTo(-2.5f, within(1e-4f));
        assertThat(IntStream.rangeClosed(0, 100).mapToObj(i -> Curve.valueAt(eased, i / 100f)))
                .allMatch(value -> value >= 0 && value <= 1);
    }

    @Test
    void undoingAnAddedKeyDropsItFromTheSelection() {
        controller.addKey(PointerState.at(300, 190));
        controller.select(controller.keys().toList());
        document.undo();

        assertThat(controller.selectedPoints()).hasSize(3);
    }

    @Test
    void tangentsRotateTogetherUntilTheyAreBroken() {
        controller.press(PointerState.at(middle)).end();
        Point2D handle = outHandle();
        drag(controller::press, handle.add(2, 2), handle.add(2, 42));
        assertThat(outHandle().distance(handle.add(0, 40))).isLessThan(0.01);
        float joined = keys().get(1).outSlope();
        assertThat(keys().get(1).inSlope()).isEqualTo(joined).isNegative();

        DragGesture drag = controller.press(PointerState.at(outHandle()));
        drag.update(new PointerState(handle, false, false, true));
        drag.end();
        assertThat(keys().get(1).inSlope()).isEqualTo(joined);
        assertThat(keys().get(1).outSlope()).isCloseTo(1, within(1e-4f));
        assertThat(keys().get(1).broken()).isTrue();
    }

    @Test
    void aSecondCurveHasKeysOfItsOwn() {
        List<Curve.Key> before = keys();
        controller.setRandom(true);
        drag(controller::press, new Point2D(200, 125), new Point2D(200, 180));

        assertThat(keys()).isEqualTo(before);
        assertThat(valueOf(size, "curve/otherKeys/1/value")).isEqualTo(0.1f);
    }

    @Test
    void everyPresetIsAsTallAsTheCurveItReplacesAndNeverNegative() {
        for (CurvePreset preset : CurvePreset.ALL) {
            controller.applyPreset(preset);
            DoubleSummaryStatistics values = CurveKeyMath.sample(keys(), 0, 1, 200).stream()
                    .mapToDouble(Point2D::getY)
                    .summaryStatistics();
            assertThat(values.getMax()).as(preset.name()).isCloseTo(0.75, within(1e-4));
            assertThat(values.getMin()).as(preset.name()).isGreaterThan(-1e-4);
        }
    }

    private Point2D outHandle() {
        KeyRef key = controller.selected().iterator().next();
        return controller.handles().stream()
                .filter(handle -> handle.key().equals(key) && handle.side() == Side.OUT)
                .findFirst()
                .orElseThrow()
                .pixel();
    }

    private List<Curve.Key> keys() {
        return ((Curve) valueOf(size, "curve")).keys();
    }
}
