package mote.editor.viewport.gizmo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import mote.base.math.Quaternions;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.DocumentFixture;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.viewport.camera.ScreenProjection;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.collision.ColliderShape;
import mote.model.format.DefaultValues;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import mote.spi.ForceField;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.joml.Quaterniond;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From the front, a metre at z = 0 is 50 pixels and the origin is at (250, 250). */
class GizmoControllerTest extends DocumentFixture {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final AssetKey SPAWNER = new AssetKey(AssetLibrary.SPAWNERS, 0);
    private static final String PLACEMENT = "emitterSpawnContexts/0/initialMotionState/";
    private static final Viewpoint FRONT = new Viewpoint(new Vec3(0, 0, 5), Vec3.ZERO, 90);
    private static final Point2D CENTER = new Point2D(250, 250);

    private final ObjectProperty<ScreenProjection> projection =
            new SimpleObjectProperty<>(new ScreenProjection(FRONT, 500, 500));
    private final GizmoController controller =
            new GizmoController(document, selection, new PlaybackModel(document), projection);

    @BeforeEach
    void spawnAtAPoint() {
        givenValue(SPAWNER, "spawnShape", "{type: 'Point'}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anArrowMovesTheEmitterAlongItsAxisAsFarAsThePointerGoes(boolean orthographic) {
        projection.set(new ScreenProjection(orthographic ? FRONT.toOrthographic() : FRONT, 500, 500));
        drag(this::press, CENTER.add(60, 3), CENTER.add(135, 40));

        assertThat(valueOf(EFFECT, PLACEMENT + "position")).isEqualTo(new Vec3(1.5f, 0, 0));
        assertThat(undoSteps()).containsExactly("Move Emitter");
    }

    @Test
    void inPerspectiveTheGrippedPointStaysUnderThePointer() {
        projection.set(new ScreenProjection(new Viewpoint(new Vec3(4, 3, 5), Vec3.ZERO, 45), 500, 500));
        drag(
                this::press,
                controller.projection().pixelOf(new Point3D(0, 0, 0.9)),
                controller.projection().pixelOf(new Point3D(0, 0, 2.9)));

        assertThat(valueOf(EFFECT, PLACEMENT + "position")).isEqualTo(new Vec3(0, 0, 2));
    }

    @Test
    void snappingRoundsAndCancellingPutsItBack() {
        Project before = document.project();
        DragGesture drag = press(PointerState.at(CENTER));
        drag.update(new PointerState(CENTER.add(26, -49), false, true, false));
        assertThat(valueOf(EFFECT, PLACEMENT + "position")).isEqualTo(new Vec3(0.5f, 1, 0));

        drag.cancel();
        assertThat(document.project()).isEqualTo(before);
        assertThat(controller.draggedHandle()).isEmpty();
    }

    @Test
    void aRingRotatesTheWayThePointerGoesRound() {
        controller.mode.set(GizmoMode.ROTATE);
        drag(this::press, CENTER.add(53, -53), CENTER.add(-53, -53));

        assertThat(valueOf(EFFECT, PLACEMENT + "rotation")).isEqualTo(new Rotation(0, 0, 90));
    }

    @Test
    void aRingSeenEdgeOnRollsWithThePointerEvenThroughItsCenter() {
        controller.mode.set(GizmoMode.ROTATE);
        drag(this::press, CENTER.add(-30, 1), CENTER.add(130, 1));

        assertThat(valueOf(EFFECT, PLACEMENT + "rotation")).isEqualTo(new Rotation(0, 120, 0));
    }

    @Test
    void anglesAreTheEnginesAndSurviveTheRoundTrip() {
        SplittableRandom random = new SplittableRandom(5);
        for (int i = 0; i < 300; i++) {
            Rotation degrees = new Rotation(
                    15f * random.nextInt(-24, 25), 15f * random.nextInt(-24, 25), 15f * random.nextInt(-24, 25));
            float[] engine = Quaternions.of(degrees);
            Quaterniond own = EulerAngles.quaternion(degrees);

            assertThat(Math.abs(own.dot(new Quaterniond(engine[0], engine[1], engine[2], engine[3]))))
                    .isCloseTo(1, within(1e-5));
            assertThat(EulerAngles.of(own, degrees)).isEqualTo(degrees);
        }
    }

    @Test
    void anAxisStretchesTheShapeAndTheCenterScalesTheEmitterWhereItStands() {
        givenValue(SPAWNER, "spawnShape", "{type: 'Box', size: [1, 1, 1]}");
        givenValue(SPAWNER, "scaleAttributeGenerator", "{type: 'Constant', value: [0.25, 0.25, 0.25]}");
        givenValue(EFFECT, PLACEMENT + "position", "[1, 0, 0]");
        controller.mode.set(GizmoMode.SCALE);
        drag(this::press, CENTER.add(130, 0), CENTER.add(240, 0));
        assertThat(valueOf(SPAWNER, "spawnShape/size")).isEqualTo(new Vec3(2, 1, 1));

        drag(this::press, CENTER.add(50, 0), CENTER.add(128, -78));
        assertThat(valueOf(SPAWNER, "spawnShape/size")).isEqualTo(new Vec3(4, 2, 2));
        assertThat(valueOf(SPAWNER, "scaleAttributeGenerator/value")).isEqualTo(new Vec3(0.5f, 0.5f, 0.5f));
        assertThat(valueOf(EFFECT, PLACEMENT + "position")).isEqualTo(new Vec3(1, 0, 0));
    }

    @Test
    void aCollidersRadiusHasAHandleAndItsCenterTakesTheGizmo() {
        AssetKey ball = givenModule(
                AssetLibrary.COLLIDERS, "colliderIds", "{id: 0, type: 'Sphere', origin: [-3, 0, 0], radius: 1}");
        drag(this::press, CENTER.add(-98, 2), CENTER.add(-73, 2));
        assertThat(valueOf(ball, "radius")).isEqualTo(1.5f);

        press(PointerState.at(CENTER.add(-150, 0))).end();
        drag(this::press, CENTER.add(-150, 0), CENTER.add(-150, 100));
        assertThat(valueOf(ball, "origin")).isEqualTo(new Vec3(-3, -2, 0));
    }

    @Test
    void theOrientationWidgetLooksFromTheClickedAxisOrFromBehind() {
        OrientationWidget orientationWidget = new OrientationWidget(projection.get());

        assertThat(orientationWidget.directionAt(PointerState.at(484, 43))).contains(new Vec3(1, 0, 0));
        assertThat(orientationWidget.directionAt(PointerState.at(457, 43))).contains(new Vec3(0, 0, -1));
        assertThat(orientationWidget.directionAt(PointerState.at(CENTER))).isEmpty();
    }

    @Test
    void aPressOnNothingIsLeftToTheCamera() {
        assertThat(controller.press(PointerState.at(20, 20))).isEmpty();
        controller.mode.set(GizmoMode.NONE);
        assertThat(controller.press(PointerState.at(CENTER))).isEmpty();
    }

    @Test
    void everyHandleOfEveryShapeFieldAndColliderChangesTheProject() {
        projection.set(new ScreenProjection(new Viewpoint(new Vec3(9, 7, 12), Vec3.ZERO, 45), 900, 900));
        for (ModuleVariant shape : document.schema().variants(new ValueType.Family(SpawnShape.class, null))) {
            given(draft -> draft.set(SPAWNER, "spawnShape", new DefaultValues(draft.schema()).of(shape)));
            tryEveryHandle(shape);
        }
        Map.of("forceFieldIds", ForceField.class, "colliderIds", ColliderShape.class)
                .forEach((list, family) -> {
                    for (ModuleVariant type : document.schema().variants(new ValueType.Family(family, null))) {
                        given(draft -> {
                            draft.set(EMITTER, list, List.of());
                            new AssetCreator(draft)
                                    .addModule(
                                            EMITTER.addressIn(draft.project()).then(list), type);
                        });
                        selection.select(new AssetKey(
                                family == ColliderShape.class ? AssetLibrary.COLLIDERS : AssetLibrary.FORCES,
                                (Integer) valueOf(EMITTER, list + "/0")));
                        tryEveryHandle(type);
                    }
                });
    }

    /** Each handle must work in at least one of four directions, since a size may be at its limit. */
    private void tryEveryHandle(ModuleVariant type) {
        Project before = document.project();
        for (GizmoMode mode : List.of(GizmoMode.MOVE, GizmoMode.SCALE)) {
            controller.mode.set(mode);
            for (GizmoHandle handle : controller.handles()) {
                Point2D from = handle.line().getLast();
                DragGesture drag = handle.drag().apply(PointerState.at(from));
                assertThat(List.of(from.add(30, 0), from.add(-30, 0), from.add(0, 30), from.add(0, -30)))
                        .as(type.name() + " " + handle.id())
                        .anyMatch(to -> {
                            drag.update(PointerState.at(to));
                            return !document.project().equals(before);
                        });
                drag.cancel();
            }
        }
    }

    private DragGesture press(PointerState pointer) {
        return controller.press(pointer).orElseThrow();
    }
}
