package mote.editor.viewport.gizmo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import mote.app.EventSchedule;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingEdits;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.LaunchKey;
import mote.editor.playback.PlaybackModel;
import mote.editor.playback.PlaybackStatus;
import mote.editor.ui.canvas.DocumentFixture;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.viewport.camera.ScreenProjection;
import mote.kernel.schema.Node;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rotation;
import mote.spi.Vec3;
import mote.stage.RigidTransform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** From the front, a metre at z = 0 is 50 pixels and the origin is at (250, 250). */
class AnimatedGizmoTest extends DocumentFixture {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final AssetKey SPAWNER = new AssetKey(AssetLibrary.SPAWNERS, 0);
    private static final String LAUNCH = "emitterSpawnContexts/0/";
    private static final String DRAWN = "renderConfiguration/configurationData/";
    private static final String STRAIGHT = "[{interpolation: 'Linear'}, {time: 2, position: [4, 0, 0]}]";

    private final PlaybackModel playback = new PlaybackModel(document);
    private final GizmoController controller = new GizmoController(
            document,
            selection,
            playback,
            new SimpleObjectProperty<>(
                    new ScreenProjection(new Viewpoint(new Vec3(0, 0, 5), Vec3.ZERO, 90), 500, 500)));

    @BeforeEach
    void spawnAtAPoint() {
        givenValue(SPAWNER, "spawnShape", "{type: 'Point'}");
    }

    @Test
    void theGizmoStandsWhereTheSimulationHasTheEmitter() {
        givenValue(
                EFFECT,
                "groups",
                "[{name: 'Arm', keys: [{}, {time: 2, position: [0, 1, 2], rotation: [20, 90, 0], scale: 3}]}]");
        givenValue(EFFECT, "emitterSpawnContexts/0", """
            {emitterDescriptorId: 0, group: 'Arm', timeRange: {spawnTime: 0.25, prewarm: 0},
             initialMotionState: {position: [1, 0, 0], linearVelocity: [0, 1, 0], rotation: [0, 0, 30], angularVelocity: [1, 0, 0]},
             keys: [{}, {time: 1, position: [2, 0, 1], rotation: [0, 50, 0], scale: 2}]}\
            """);
        givenValue(EMITTER, "space", "'Local'");
        givenValue(SPAWNER, "spawnShape", "{type: 'Line', from: [1, 2, 3], to: [1, 2, 3]}");
        givenValue(SPAWNER, "linearVelocityAttributeGenerator", "{type: 'Constant'}");
        Simulation simulation = new Simulation(document.project(), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        IntStream.range(0, 60).forEach(_ -> simulation.step());
        SingleParticle particle = new SingleParticle();
        particle.load(simulation.contents().pools().getFirst().blocks().getFirst(), 0);

        PlayheadState previewTime = new PlayheadState(
                1,
                Map.of(new LaunchKey(EFFECT, 0), simulation.contents().offsets().get(0)),
                instanceAt(Vec3.ZERO),
                EventSchedule.NONE,
                null);
        GizmoTarget target = GizmoTargetFinder.of(document, selection.items().getValue(), previewTime)
                .getFirst();
        assertThat(target.transform
                        .toWorld(new Point3D(1, 2, 3))
                        .distance(particle.shown[0], particle.shown[1], particle.shown[2]))
                .isLessThan(1e-3);
    }

    @Test
    void forcesAndCollidersMoveWithTheEffectUnlessTheyAreTiedToTheWorld() {
        AssetKey vortex = givenModule(AssetLibrary.FORCES, "forceFieldIds", "{id: 9, type: 'Vortex'}");
        AssetKey fixedVortex =
                givenModule(AssetLibrary.FORCES, "forceFieldIds", "{id: 9, type: 'Vortex', relativeTo: 'World'}");
        AssetKey wall = givenModule(AssetLibrary.COLLIDERS, "colliderIds", "{id: 9, type: 'Plane'}");
        AssetKey ground =
                givenModule(AssetLibrary.COLLIDERS, "colliderIds", "{id: 9, type: 'Plane', tieToWorld: true}");
        PlayheadState moved = new PlayheadState(0, Map.of(), instanceAt(new Vec3(2, 1, 0)), EventSchedule.NONE, null);

        assertThat(GizmoTargetFinder.of(document, List.of(SelectedItem.of(EMITTER)), moved))
                .extracting(target ->
                        Map.entry(target.asset, target.transform.origin().getX()))
                .containsExactly(
                        Map.entry(EMITTER, 2.0),
                        Map.entry(vortex, 2.0),
                        Map.entry(fixedVortex, 0.0),
                        Map.entry(wall, 2.0),
                        Map.entry(ground, 0.0));
    }

    @Test
    void aNestedEffectTurnsItsVortexButNotItsGravity() {
        givenModule(AssetLibrary.FORCES, "forceFieldIds", "{id: 9, type: 'Vortex', axis: [0, 1, 0]}");
        givenModule(AssetLibrary.FORCES, "forceFieldIds", "{id: 9, type: 'Directional', direction: [0, -1, 0]}");
        given(draft ->
                draft.append(AssetLibrary.addressOf(AssetLibrary.EFFECTS), Asset.of(7, "Outer", Effect.of(List.of()))));
        givenValue(
                AssetKey.effect(7),
                "innerEffects",
                "[{effectId: 0, keys: [{position: [3, 0, 0], rotation: [0, 0, -90]}]}]");
        Node nested = KeyframeTrack.carriersIn(
                        AssetKey.effect(7).nodeIn(document.root()).orElseThrow())
                .getFirst();

        List<GizmoTarget> targets = GizmoTargetFinder.of(
                document, List.of(SelectedItem.ofCarrier(nested, document.project())), PlayheadState.of(playback));
        assertThat(targets.get(1).transform.toWorld(GizmoTransform.Y).distance(4, 0, 0))
                .isLessThan(1e-5);
        assertThat(targets.get(2).transform.toWorld(GizmoTransform.Y).distance(3, -1, 0))
                .isLessThan(1e-5);
    }

    @Test
    void betweenKeyframesTheGizmoAddsOneAndThenEditsIt() {
        givenValue(EFFECT, LAUNCH + "keys", STRAIGHT);
        pauseAt(1);
        drag(this::press, at(2, 0), at(2, 1));
        drag(this::press, at(2, 1), at(2, 3));

        assertThat((List<?>) valueOf(EFFECT, LAUNCH + "keys")).hasSize(3);
        assertThat(valueOf(EFFECT, LAUNCH + "keys/1/position")).isEqualTo(new Vec3(2, 3, 0));
        assertThat(valueOf(EFFECT, LAUNCH + "initialMotionState/position")).isEqualTo(Vec3.ZERO);
    }

    @Test
    void aKeyframeIsRotatedPast180Degrees() {
        givenValue(EFFECT, LAUNCH + "keys", "[{}]");
        controller.mode.set(GizmoMode.ROTATE);
        DragGesture drag = press(PointerState.at(at(1.8, 0)));
        Stream.of(at(0, 1.8), at(-1.8, 0), at(0, -1.8)).map(PointerState::at).forEach(drag::update);
        drag.end();

        assertThat(valueOf(EFFECT, LAUNCH + "keys/0/rotation")).isEqualTo(new Rotation(0, 0, 270));
    }

    @Test
    void aPointOfAKeyframedPathIsAddedDraggedAndDeleted() {
        givenValue(EFFECT, LAUNCH + "keys", STRAIGHT);
        controller.addPoint(PointerState.at(at(3, 0)));
        drag(this::press, at(3, 0), at(3, -2));
        assertThat(valueOf(EFFECT, LAUNCH + "keys/1/position")).isEqualTo(new Vec3(3, -2, 0));
        assertThat(playback.time().get()).isEqualTo(1.5);

        assertThat(controller.deletePoint()).isTrue();
        assertThat(controller.deletePoint()).isFalse();
        assertThat(undoSteps()).containsExactly("Add point", "Move keyframe", "Delete keyframe");
    }

    @Test
    void aPathMotionKeepsThePointsThatItsCurveNeeds() {
        AssetKey motion = givenModule(
                AssetLibrary.MOTIONS,
                "motionBehaviorIds",
                "{id: 0, type: 'Path', path: [[-4, -4, 0], [-2, -4, 0], [2, -4, 0], [4, -2, 0]]}");
        List<Point3D> curve = controller.targets().getLast().lines.getFirst();
        assertThat(curve.getLast().distance(4, -2, 0))
                .as("it is drawn to its end")
                .isLessThan(1e-4);

        controller.addPoint(PointerState.at(at(-3, -4)));
        for (double x : new double[] {-2, 2}) {
            press(PointerState.at(at(x, -4))).end();
            assertThat(controller.deletePoint()).isTrue();
        }

        assertThat((List<?>) valueOf(motion, "path")).hasSize(4);
        assertThat((Float) valueOf(motion, "path/1/x")).isCloseTo(-3, within(0.02f));
    }

    @Test
    void anArcFollowsThePointerRoundItsShape() {
        givenValue(SPAWNER, "spawnShape", "{type: 'Ring', radius: 2}");
        givenValue(EFFECT, LAUNCH + "initialMotionState/rotation", "[90, 0, 0]");
        DragGesture drag = press(PointerState.at(at(2.5, 0)));
        Stream.of(at(0, -1), at(-3, 0), at(0, 4)).map(PointerState::at).forEach(drag::update);
        drag.end();

        assertThat(valueOf(SPAWNER, "spawnShape/arc")).isEqualTo(90f);
    }

    @Test
    void aBeamsEndIsDraggedEvenWhenAParameterAimsIt() {
        givenValue(EMITTER, "renderConfiguration", "{renderType: 'Beam', configurationData: {}}");
        drag(this::press, at(0, 3), at(-2, 4));
        assertThat(valueOf(EMITTER, DRAWN + "end")).isEqualTo(new Vec3(-2, 4, 0));

        given(draft -> BindingEdits.bind(
                draft,
                draft.node(EMITTER)
                        .find(JsonPath.parse(DRAWN + "end"))
                        .orElseThrow()
                        .address(),
                BindingEdits.addParameter(draft, "foe", new Vec3(3, 3, 0)),
                ParameterBinding.Mode.REPLACE));
        drag(this::press, at(3, 3), at(3, -1));
        assertThat(document.project().parameters()).containsExactly(new Parameter.Vector("foe", new Vec3(3, -1, 0)));
    }

    @Test
    void aBladeRotatesWithItsEmitterAndAMeshIsMeasuredInParticleSizes() {
        givenValue(EFFECT, LAUNCH + "initialMotionState/rotation", "[0, 0, 90]");
        givenValue(SPAWNER, "scaleAttributeGenerator", "{type: 'Constant', value: [1, 2, 1]}");
        givenValue(EMITTER, "trailConfiguration", "{blade: {tip: [0, 4, 0]}}");
        givenValue(
                EMITTER,
                "renderConfiguration",
                "{renderType: 'ParametricMesh', configurationData: {form: {type: 'Cylinder'}}}");
        drag(this::press, at(-4, 0), at(-4, 1));
        drag(this::press, at(-2, 0), at(-3, 0));

        assertThat(valueOf(EMITTER, "trailConfiguration/blade/tip")).isEqualTo(new Vec3(1, 4, 0));
        assertThat(valueOf(EMITTER, DRAWN + "form/height")).isEqualTo(1.5f);
    }

    private void pauseAt(double second) {
        playback.pauseAt(second);
        controller.syncWithPreview();
    }

    private static Point2D at(double x, double y) {
        return new Point2D(250 + 50 * x, 250 - 50 * y);
    }

    private DragGesture press(PointerState pointer) {
        return controller.press(pointer).orElseThrow();
    }

    private static PlaybackStatus.Instance instanceAt(Vec3 position) {
        return new PlaybackStatus.Instance(List.of(), 0, 0, RigidTransform.at(position), Map.of());
    }
}
