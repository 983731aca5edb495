package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import mote.simulation.Simulation;
import mote.simulation.particle.Placement;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** GPU and stateless emitters give the CPU's particles, wherever their instance is and however it moves. */
class PlacedGpuEmitterTest extends CpuGpuComparison {
    private static final Matrix4fc TURNED =
            new Matrix4f().translate(5, -3, 2).rotateXYZ(0.4f, 2, -1).scale(1.5f);

    private static final List<Named<ObjIntConsumer<Placement>>> MOVES = List.of(
            move("turned", (placement, _) -> put(placement, TURNED)),
            move("stretched", (placement, _) -> put(placement, new Matrix4f(TURNED).scale(1.5f, 1, -0.75f))),
            move(
                    "moving",
                    (placement, step) -> put(
                            placement,
                            new Matrix4f(TURNED).translate(0.05f * step, 0, 0).rotateY(0.02f * step))),
            move(
                    "mirrored on the way",
                    (placement, step) ->
                            put(placement, new Matrix4f().translate(5, 1, 0).scale(step < 20 ? 1 : -1, 1, 1))));

    private static Named<ObjIntConsumer<Placement>> move(String name, ObjIntConsumer<Placement> move) {
        return Named.of(name, move);
    }

    private static void put(Placement placement, Matrix4fc matrix) {
        placement.set(matrix.get(new float[16]));
    }

    private static Named<TestProject> feature(String name, TestProject.EmitterBuilder emitter) {
        return Named.of(name, emitter.owner());
    }

    static Stream<Arguments> cases() {
        String mesh = "renderConfiguration: {renderType: 'ParametricMesh', configurationData: {}}";
        return Stream.of(
                        feature("vortex", spray("Gpu").force("type: 'Vortex', spatialInfluence: {origin: [2, 0, 0]}")),
                        feature("gravity", spray("Gpu").force("type: 'Directional', direction: [1, -2, 0]")),
                        feature("world noise", spray("Gpu").force("type: 'CurlNoise', relativeTo: 'World'")),
                        feature("seek", spray("Gpu").force("type: 'Seek', target: [0.2, 2, 0], arrivalRadius: 0.5")),
                        feature(
                                "flock",
                                spray("Gpu")
                                        .emits("type: 'ConstantRate', rate: 30")
                                        .force("type: 'Flocking'")),
                        feature(
                                "collider",
                                spray("Gpu")
                                        .collider(
                                                "type: 'Plane', origin: [0, 1, 0], normal: [0.2, -1, 0], particleSize: 0.2")),
                        feature(
                                "local and tied",
                                spray("Gpu").with("space: 'Local'").force("type: 'Directional', relativeTo: 'World'")),
                        feature("unplaced", spray("Gpu").with("motionStateInheritance: {position: false}")),
                        feature("spin", spray("Gpu").with(mesh).initial("angularVelocity", "[1, 2, 0]")),
                        feature("by speed", spray("Gpu").visual("type: 'ColorBySpeed'")),
                        feature(
                                "stateless impulse",
                                spray("Stateless").force("type: 'Repulsion', applyMode: 'Impulse'")),
                        feature("stateless motions", spray("Stateless").motion("type: 'Circle'")),
                        feature("stateless local", spray("Stateless").with("space: 'Local'")))
                .flatMap(feature -> MOVES.stream().map(move -> Arguments.of(feature, move)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheParticlesOfTheCpu(TestProject rig, ObjIntConsumer<Placement> move) {
        assertSame(rig, move, 2e-3);
    }

    /** The closed form differs from steps by half a step's gain in speed. */
    @Test
    void statelessGravityKeepsTheWorldsDirectionAndGrowsWithTheEffect() {
        for (Named<ObjIntConsumer<Placement>> move : MOVES) {
            assertSame(
                    spray("Stateless")
                            .force("type: 'Directional', direction: [1, -2, 0], strength: 2")
                            .owner(),
                    move.getPayload(),
                    0.03);
        }
    }

    @Test
    void spritesRollWithTheirInstanceInA2dProject() {
        for (String space : List.of("World", "Local")) {
            assertSame(
                    spray("Gpu").with("space: '" + space + "'").owner().root("plane: {}"),
                    (placement, _) -> placement.turnTo(0, 0, 0.6f, 0.8f),
                    2e-3);
        }
    }

    private void assertSame(TestProject rig, ObjIntConsumer<Placement> move, double tolerance) {
        List<ReadBackParticle> cpu = readCpu(moved(rig.play(), move));
        List<ReadBackParticle> gpu = read(moved(onGpu(rig), move), rig);

        assertThat(gpu)
                .isNotEmpty()
                .zipSatisfy(
                        cpu,
                        (found, wanted) -> assertThat(difference(found, wanted))
                                .as("%s and %s", found, wanted)
                                .isLessThan(tolerance));
    }

    private static Simulation moved(Simulation simulation, ObjIntConsumer<Placement> move) {
        for (int step = 0; step < 40; step++) {
            move.accept(simulation.playing().getFirst().settings.destination, step);
            simulation.step();
        }
        return simulation;
    }
}
