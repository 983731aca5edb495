package mote.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mote.model.format.ProjectFormat;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sockets, and the mesh that a game supplies. */
class CharacterTest {
    private static final double STEP = 1.0 / 60;

    @TempDir
    Path folder;

    @Test
    void anEmitterOnEachHandFollowsItsOwnSocketAndIgnoresItsScale() throws Exception {
        Project project = Fixtures.with(
                TestProject.singleEmitter().with("space: 'Local'").owner().project(), AssetLibrary.EFFECTS, """
                [{id: 0, emitterSpawnContexts: [{emitterDescriptorId: 0},
                  {emitterDescriptorId: 0, socket: 'left', initialMotionState: {position: [1, 0, 0]}},
                  {emitterDescriptorId: 0, socket: 'right'}]}]""");
        ParticleSystem system = systemOf(project);
        PlayingEffect effect = system.play("0");
        effect.moveTo(0, 0, 7);
        effect.setSocket(
                "left",
                floats(new Matrix4f()
                        .translation(0, 2, 0)
                        .rotateZ((float) Math.PI / 2)
                        .scale(0.01f)));
        system.update(STEP);

        assertThat(effect.sockets()).containsExactly("left", "right");
        assertPositions(system, new Vec3(0, 0, 7), new Vec3(0, 3, 0), new Vec3(0, 0, 7));

        // A frame too short for a step still draws them on their bones.
        effect.setSocket("left", floats(new Matrix4f().translation(5, 0, 0)));
        system.update(STEP / 4);
        assertPositions(system, new Vec3(0, 0, 7), new Vec3(6, 0, 0), new Vec3(0, 0, 7));
    }

    @Test
    void anEmitterOnASocketPlaysAsAWholeEffectWouldThere() throws Exception {
        List<List<Vec3>> results = new ArrayList<>();
        for (String socket : List.of("", "hand")) {
            TestProject.EmitterBuilder parent = TestProject.singleEmitter()
                    .emits("type: 'ConstantRate', rate: 100")
                    .shape("type: 'RandomSphere', radius: 1")
                    .force("type: 'Vortex'")
                    .initial("lifetime", "0.2")
                    .with(
                            "spawnTriggerDescriptor: {maximumRecursionDepth: 1, deathEmitterSpawnContext: {emitterDescriptorId: 1}}")
                    .launched("timeRange: {duration: 9}, socket: '" + socket + "'");
            parent.owner().emitter(1).force("type: 'Vortex'").launched(null);
            ParticleSystem system = systemOf(parent.owner().project());
            PlayingEffect effect = system.play("0");
            for (int frame = 0; frame < 20; frame++) {
                float[] matrix = floats(new Matrix4f().translation(frame, 1, 0).rotateX(0.1f * frame));
                if (socket.isEmpty()) {
                    effect.setTransform(matrix);
                } else {
                    effect.setSocket(socket, matrix);
                }
                system.update(1 / 24.0);
            }
            results.add(positions(system));
        }

        assertThat(results.getFirst()).hasSizeGreaterThan(70).hasSameSizeAs(results.getLast());
        IntStream.range(0, results.getFirst().size())
                .forEach(i -> assertThat(results.getFirst()
                                .get(i)
                                .minus(results.getLast().get(i))
                                .length())
                        .isLessThan(1e-4f));
    }

    @Test
    void aMirroredCharacterMirrorsWhatIsOnItsBones() throws Exception {
        ParticleSystem system = systemOf(TestProject.singleEmitter()
                .launched("socket: 'hand', initialMotionState: {position: [1, 0, 0]}")
                .owner()
                .project());
        PlayingEffect effect = system.play("0");
        Matrix4f root = new Matrix4f().translation(10, 0, 0).scale(-2, 2, 2);
        effect.setTransform(floats(root));
        effect.setSocket("hand", floats(root.translate(1, 1, 0)));
        system.update(STEP);

        assertPositions(system, new Vec3(6, 2, 0));
    }

    @Test
    void anEffectAndANestedEffectFollowTheirOwnSockets() throws Exception {
        ParticleSystem system =
                systemOf(Fixtures.with(TestProject.singleEmitter().owner().project(), AssetLibrary.EFFECTS, """
                [{id: 0, socket: 'hips', emitterSpawnContexts: [{emitterDescriptorId: 0}], innerEffects: [{effectId: 1}]},
                 {id: 1, socket: 'head', emitterSpawnContexts: [{emitterDescriptorId: 0}]}]"""));
        PlayingEffect effect = system.play("0");
        effect.setSocket("hips", floats(new Matrix4f().translation(0, 1, 0)));
        effect.setSocket("head", floats(new Matrix4f().translation(0, 2, 0)));
        system.update(STEP);

        assertPositions(system, new Vec3(0, 1, 0), new Vec3(0, 2, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> effect.setSocket("tail", floats(new Matrix4f())))
                .withMessageContaining("no socket \"tail\"");
        assertThatIllegalArgumentException().isThrownBy(() -> effect.setSocket("head", new float[16]));
    }

    @ParameterizedTest
    @ValueSource(strings = {"World", "Local"})
    void particlesSpawnOnTheGamesMeshByAreaWhereverTheirEffectAndEmitterAre(String space) throws Exception {
        ParticleSystem system = systemOf(TestProject.singleEmitter()
                .burst(4000)
                .shape("type: 'CharacterSurface', offset: 0.25")
                .with("space: '" + space + "'")
                .launched("initialMotionState: {position: [1, 2, 3], rotation: [20, 30, 0]}")
                .owner()
                .project());
        // Two triangles that face along Z, of areas 0.5 and 1.5.
        float[][] points = {{0, 0, 5}, {1, 0, 5}, {0, 1, 5}, {0, 0, 9}, {3, 0, 9}, {0, 1, 9}};
        PlayingEffect effect = system.play("0");
        effect.setTransform(
                floats(new Matrix4f().translation(4, 0, 0).rotateY(1).scale(2)));
        effect.setSurface(SurfaceMesh.of(
                new int[] {0, 1, 2, 3, 4, 5}, (vertex, out) -> System.arraycopy(points[vertex], 0, out, 0, 3)));
        system.update(STEP);

        List<Vec3> onSmall =
                positions(system).stream().filter(point -> point.z() < 7).toList();
        assertThat(onSmall.size()).isCloseTo(1000, within(90));
        assertThat(onSmall).allSatisfy(point -> {
            assertThat(point.z()).isCloseTo(5.5f, within(1e-4f));
            assertThat(point.x() + point.y()).isBetween(0f, 1.0001f);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void aRunningCharacterLeavesAnEvenWakeAtAnyFrameRate(int framesPerSecond) throws Exception {
        ParticleSystem system = systemOf(TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 100")
                .shape("type: 'CharacterSurface'")
                .owner()
                .project());
        float[] x = {0};
        PlayingEffect effect = system.play("0");
        effect.setSurface(SurfaceMesh.of(new int[] {0, 1, 2}, (vertex, out) -> {
            out[0] = x[0];
            out[1] = vertex % 2;
            out[2] = vertex == 2 ? 1 : 0;
        }));
        for (int frame = 0; frame <= framesPerSecond; frame++) {
            x[0] = 10f * frame / framesPerSecond;
            effect.moveTo(x[0], 0, 0);
            system.update(1.0 / framesPerSecond);
        }

        List<Vec3> wake = positions(system);
        IntStream.range(10, 80)
                .forEach(i -> assertThat(wake.get(i + 1).x() - wake.get(i).x()).isCloseTo(0.1f, within(1e-3f)));
    }

    @Test
    void withoutAMeshTheSurfaceIsAPersonsSizeAndBadMeshesAreRefused() throws Exception {
        ParticleSystem system = systemOf(TestProject.singleEmitter()
                .burst(100)
                .shape("type: 'CharacterSurface'")
                .owner()
                .project());
        system.play("0");
        system.update(STEP);

        assertThat(positions(system)).hasSize(100).allSatisfy(point -> {
            assertThat(Math.hypot(point.x(), point.z())).isCloseTo(0.25, within(1e-4));
            assertThat(point.y()).isBetween(0f, 1.8f);
        });
        assertThatIllegalArgumentException().isThrownBy(() -> SurfaceMesh.of(new int[] {0, 1}, (_, _) -> {}));
    }

    @Test
    void aMarkerCarriesItsSoundsPathAndTheGameNeedsNoSuchFile() throws Exception {
        ParticleSystem system = systemOf(Fixtures.with(
                new TestProject()
                        .asset(AssetLibrary.SOUNDS, "path: 'sfx/boom.wav'")
                        .project(),
                AssetLibrary.EFFECTS,
                "[{id: 0, markers: [{name: 'boom', soundId: 0}, {name: 'shake'}]}]"));
        List<Optional<String>> sounds = new ArrayList<>();
        system.onMarker(marker -> sounds.add(marker.sound()));
        system.play("0");
        system.update(STEP);

        assertThat(sounds).containsExactly(Optional.of("sfx/boom.wav"), Optional.empty());
        assertThat(EffectLibrary.load(folder.resolve("effect.mote")).warnings()).isEmpty();
    }

    private ParticleSystem systemOf(Project project) throws Exception {
        return EffectLibrary.load(Files.writeString(
                        folder.resolve("effect.mote"), new ProjectFormat(ModuleCatalog.builtIn()).write(project)))
                .newSystem();
    }

    private static float[] floats(Matrix4f matrix) {
        return matrix.get(new float[16]);
    }

    private static List<Vec3> positions(ParticleSystem system) {
        List<Vec3> positions = new ArrayList<>();
        system.read(particles -> IntStream.range(particles.start(), particles.end())
                .forEach(i -> positions.add(new Vec3(
                        particles.position().x()[i],
                        particles.position().y()[i],
                        particles.position().z()[i]))));
        return positions;
    }

    private static void assertPositions(ParticleSystem system, Vec3... expected) {
        assertThat(positions(system))
                .zipSatisfy(
                        List.of(expected),
                        (actual, wanted) -> ParticleState.assertNear(actual, wanted.x(), wanted.y(), wanted.z(), 1e-4));
    }
}
