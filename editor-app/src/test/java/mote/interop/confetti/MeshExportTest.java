package mote.interop.confetti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.report.ExportFidelity;
import mote.interop.confetti.report.FeatureOutcome;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.schema.Schema;
import mote.module.catalog.ModuleCatalog;
import mote.render.build.ElementListBuilder;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.SingleParticle;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an export's meshes look like when they are played as Confetti plays them. */
class MeshExportTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final String CAMERA = "camera: {eye: [0, 0, 10], target: [0, 0, 0]}";
    private static final String GRAVITY = "type: 'Directional', direction: [0, -1, 0], strength: 9.81";
    private static final String ARROW = mesh("form: {type: 'Cone'}, alignToVelocity: true");
    private static final String DISC = mesh("form: {type: 'Ring', innerRadius: 0, radius: 1}");

    /** Stands a disc up, to face the camera. */
    private static final String UPRIGHT = "[90, 0, 0]";

    /** One mesh as it is drawn. */
    private record Drawn(Vector3f place, Quaternionf rotation) {
        Vector3f up() {
            return new Vector3f(0, 1, 0).rotate(rotation);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 12, 13, 14, 30})
    void meshesAreDrawnInTheAuthoredOrderWhileOthersComeAndGo(int count) {
        TestProject rig = new TestProject();
        for (int id = 0; id < count; id++) {
            rig.emitter(id)
                    .initial("position", "[" + id + ", 0, 0]")
                    .initial("lifetime", "0.55")
                    .with(mesh("form: {type: 'Arc', arc: " + (5 + id % 3) + "}") + ", shading: {drawOrder: " + -id
                            + "}")
                    .launched("timeRange: {spawnTime: " + (id % 4) * 0.15 + "}");
        }
        LoweredProject lowered = lower(rig);
        Simulation simulation = Fixtures.playing(Exports.reread(lowered));
        int max = 0;

        while (simulation.steps() < 70) {
            List<Float> places = inDrawOrder(Fixtures.run(simulation, 5)).stream()
                    .map(mesh -> mesh.place().x)
                    .toList();
            assertThat(places).isSortedAccordingTo(Comparator.reverseOrder());
            max = Math.max(max, places.size());
        }
        assertThat(max).isEqualTo(count);
        assertThat(Fixtures.run(simulation, 60).isFinished()).isTrue();
    }

    @Test
    void meshesStartAtOnceAndNeverOutgrowAnyFrameThatMayBeTheFirst() {
        TestProject rig = new TestProject();
        rig.emitter(0)
                .emits("type: 'ConstantRate', rate: 300")
                .initial("lifetime", "1")
                .with(DISC);
        rig.emitter(1).burst(200).initial("lifetime", "1").with(DISC).launched("timeRange: {spawnTime: 0.05}");
        LoweredProject lowered = lower(rig);
        Simulation simulation = Fixtures.playing(Exports.reread(lowered));
        int room = Integer.MAX_VALUE;

        for (int step = 1; step <= 200; step++) {
            int meshes = Fixtures.run(simulation, 1).particleCount();
            assertThat(meshes).as("step %d", step).isLessThanOrEqualTo(room);
            room = step <= 8 ? meshes : room;
        }
        assertThat(after(2, lowered)).hasSizeBetween(8, 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[90, 0, 0]", "[30, 40, 70]", "[180, 0, 0]"})
    void aMeshThatSpinsInARotatedEmitterStaysInItsPlane(String turn) {
        TestProject.EmitterBuilder draft = TestProject.singleEmitter()
                .burst(10)
                .initial("rotation", "{type: 'RandomSet', values: [[0, 0, 0], [0, 180, 0], [0, 50, 0]]}")
                .initial("angularVelocity", "{type: 'Random', minimum: [0, 2, 0], maximum: [0, 4, 0]}")
                .with(DISC + ", space: 'Local'")
                .launched("initialMotionState: {rotation: " + turn + "}");
        ParticleStore store = draft.after(40).contents().stores().getFirst();
        SingleParticle body = new SingleParticle();
        store.load(store.pool().blocks().getFirst(), 0, body);

        assertThat(after(40, lower(draft.owner())))
                .hasSize(10)
                .allSatisfy(
                        mesh -> assertThat(mesh.up().distance(drawn(body).up())).isLessThan(0.01f));
    }

    @Test
    void aTriggeredMeshIsNotTippedByItsParent() {
        TestProject rig = new TestProject();
        rig.emitter(0)
                .initial("rotation", "[0, 0, 120]")
                .initial("lifetime", "0.1")
                .with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}");
        rig.emitter(1).with(DISC).launched(null);

        assertThat(after(20, lower(rig)))
                .singleElement()
                .satisfies(mesh -> assertThat(mesh.up().y).isGreaterThan(0.998f));
    }

    @Test
    void aMissilePointsAlongItsCurvingPathAndIsSeenOnceInEveryStep() {
        TestProject.EmitterBuilder draft = TestProject.singleEmitter()
                .initial("linearVelocity", "[0, 6, 2]")
                .initial("lifetime", "2")
                .force("type: 'CurlNoise', strength: 25")
                .force(GRAVITY)
                .with(ARROW);
        LoweredProject lowered = lower(draft.owner());
        Simulation authored = draft.owner().play();
        Simulation exported = Fixtures.playing(Exports.reread(lowered));
        DoubleSummaryStatistics angles = new DoubleSummaryStatistics();

        for (int step = 1; step < 118; step++) {
            ParticleState expected = ParticleState.only(Fixtures.run(authored, 1));
            List<Drawn> meshes = meshes(Fixtures.run(exported, 1), lowered);
            assertThat(meshes).as("step %d", step).hasSize(1);
            assertThat(meshes.getFirst().place().distance(JomlConversions.of(expected.position())))
                    .isLessThan(0.2f);
            angles.accept(meshes.getFirst().up().angle(JomlConversions.of(expected.velocity())));
        }
        assertThat(angles.getAverage()).isLessThan(0.1);
        assertThat(lowered.losses()).noneMatch(loss -> loss.fidelity().isError());
    }

    @Test
    void aCrowdOfArrowsTipsOverAsItFalls() {
        LoweredProject lowered = lower(TestProject.singleEmitter()
                .burst(200)
                .initial("linearVelocity", "{type: 'Random', minimum: [4, 5, -1], maximum: [6, 7, 1]}")
                .initial("lifetime", "1.2")
                .force(GRAVITY)
                .with(ARROW)
                .owner());

        assertThat(after(6, lowered)).hasSize(200).allMatch(mesh -> mesh.up().y > 0.5);
        assertThat(after(66, lowered)).hasSize(200).allMatch(mesh -> mesh.up().y < -0.4);
        assertThat(lowered.losses()).noneMatch(loss -> loss.fidelity().isError());
    }

    @Test
    void aCrowdThatTurnsEveryWayIsNoCleanExport() {
        LoweredProject lowered = lower(TestProject.singleEmitter()
                .burst(200)
                .shape("type: 'RandomSphere', radius: 5")
                .initial("lifetime", "3")
                .force("type: 'CurlNoise', strength: 20, applyMode: 'Velocity'")
                .with(ARROW)
                .owner());

        assertThat(lowered.losses())
                .anyMatch(loss -> loss.fidelity() == ExportFidelity.VISIBLY_WRONG
                        && loss.note().contains("sideways"));
    }

    @Test
    void opaqueMeshesLieUnderTheSpritesInFrontOfThemAndOverThoseBehind() {
        TestProject rig = new TestProject().root(CAMERA);
        rig.emitter(0)
                .initial("position", "[0.5, 0, 2]")
                .initial("rotation", UPRIGHT)
                .initial("scale", "[1, 1, 1]")
                .with(DISC + ", shading: {blend: 'Opaque'}");
        rig.emitter(1).initial("scale", "[3, 3, 3]");
        rig.emitter(2)
                .initial("position", "[0, 0, -2]")
                .initial("rotation", UPRIGHT)
                .initial("scale", "[1, 1, 1]")
                .with(DISC + ", shading: {blend: 'Opaque'}");
        rig.emitter(3)
                .initial("position", "[0, 0, -4]")
                .initial("scale", "[1, 1, 1]")
                .with("shading: {drawOrder: -1}");
        LoweredProject lowered = lower(rig);

        assertThat(inDrawOrder(Fixtures.run(Fixtures.playing(Exports.reread(lowered)), 30)))
                .as("the farthest sprite need not be a mesh")
                .map(mesh -> Math.round(mesh.place().z))
                .containsExactly(-2, 0, 2);
        assertThat(lowered.losses()).noneMatch(loss -> loss.fidelity().isError());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {GRAVITY + " | true", "type: 'CurlNoise', strength: 20, frequency: 3, applyMode: 'Velocity' | false"
            })
    void streaksBeforeAMeshBecomeQuadsOnlyIfThoseCanFollowThem(String force, boolean areQuads) {
        TestProject rig = new TestProject().root(CAMERA);
        rig.emitter(0)
                .initial("position", "[0, 0, -9]")
                .initial("rotation", UPRIGHT)
                .initial("scale", "[12, 12, 12]")
                .with(DISC + ", shading: {blend: 'Opaque'}");
        rig.emitter(1)
                .burst(100)
                .shape("type: 'RandomSphere'")
                .initial("linearVelocity", "[3, 4, 0]")
                .initial("scale", "[0.1, 0.6, 1]")
                .initial("lifetime", "1")
                .force(force)
                .with("renderConfiguration: {renderType: 'Billboard', configurationData: {facing: 'Velocity'}}");
        LoweredProject lowered = lower(rig);

        assertThat(after(20, lowered)).hasSize(areQuads ? 101 : 1);
        assertThat(lowered.losses().stream().anyMatch(loss -> loss.fidelity().isError()))
                .isNotEqualTo(areQuads);
    }

    @Test
    void spritesOnBothSidesOfAMeshAreNoCleanExport() {
        TestProject rig = new TestProject().root(CAMERA);
        rig.emitter(0)
                .initial("rotation", UPRIGHT)
                .initial("scale", "[2, 2, 2]")
                .with(DISC + ", shading: {blend: 'Opaque'}");
        rig.emitter(1).burst(50).shape("type: 'RandomSphere', radius: 1.5");

        assertThat(lower(rig).losses())
                .filteredOn(loss -> loss.fidelity().isError())
                .extracting(FeatureOutcome::emitter, FeatureOutcome::fidelity, FeatureOutcome::category)
                .containsExactly(tuple("emitter 1", ExportFidelity.VISIBLY_WRONG, LossCategory.DRAW_ORDER));
    }

    @Test
    void aSweepingArcShowsOnlyWhatItHasReached() {
        LoweredProject lowered = lower(TestProject.singleEmitter()
                .initial("lifetime", "1")
                .with(
                        mesh(
                                "form: {type: 'Arc'}, edgeFade: [0, 0], head: {keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}"))
                .owner());

        assertThat(lowered.assets().images().values())
                .map(image -> IntStream.range(0, 128)
                        .filter(x -> image.content().channel(x, 64, 3) > 0)
                        .count())
                .containsExactlyInAnyOrder(8L, 24L, 40L, 56L, 72L, 88L, 104L, 120L);
    }

    private static String mesh(String members) {
        return "renderConfiguration: {renderType: 'ParametricMesh', configurationData: {" + members + "}}";
    }

    private static LoweredProject lower(TestProject rig) {
        return ConfettiLowering.toConfetti(SCHEMA, rig.project(), rig.assets());
    }

    private static List<Drawn> after(int steps, LoweredProject lowered) {
        return meshes(Fixtures.run(Fixtures.playing(Exports.reread(lowered)), steps), lowered);
    }

    private static List<Drawn> meshes(Simulation simulation, LoweredProject lowered) {
        List<Drawn> meshes = new ArrayList<>();
        SingleParticle body = new SingleParticle();
        simulation
                .contents()
                .confettiWorlds()
                .getFirst()
                .pools()
                .forEach(pool -> pool.forEachRun((emitter, block, start, end) -> {
                    int origin = lowered.origins().get(emitter.id());
                    for (int i = start; i < end && origin >= 0 && MeshBufferWarmUp.isMesh(emitter.source()); i++) {
                        body.load(block, i);
                        meshes.add(drawn(body));
                    }
                }));
        return meshes;
    }

    private static Drawn drawn(SingleParticle body) {
        return new Drawn(
                new Vector3f(body.shown),
                new Quaternionf(body.rotation[0], body.rotation[1], body.rotation[2], body.rotation[3]));
    }

    /** The meshes of the draw list that have a size, from the bottom up. */
    private static List<Drawn> inDrawOrder(Simulation simulation) {
        ElementList list = new ElementList();
        new ElementListBuilder(simulation).fill(list, Viewpoint.CONFETTI, _ -> true);
        List<Drawn> meshes = new ArrayList<>();
        float[] floats = list.array();
        for (ElementList.Run run : list.runs()) {
            for (int i = 0; i < run.count() && run.primitive() instanceof Primitive.Meshes; i++) {
                int at = run.first() + i * Element.STRIDE;
                int turn = at + Element.DIRECTION;
                if (floats[at + Element.SIZE] != 0) {
                    meshes.add(new Drawn(
                            new Vector3f(floats[at], floats[at + 1], floats[at + 2]),
                            new Quaternionf(floats[turn], floats[turn + 1], floats[turn + 2], floats[turn + 3])));
                }
            }
        }
        return meshes;
    }
}
