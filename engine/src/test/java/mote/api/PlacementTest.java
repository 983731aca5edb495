package mote.api;

import static mote.testing.ParticleState.assertNear;
import static mote.testing.TestGame.STEP;
import static mote.testing.TestGame.library;
import static mote.testing.TestGame.play;
import static mote.testing.TestGame.positions;
import static mote.testing.TestGame.read;
import static mote.testing.TestGame.run;
import static mote.testing.TestGame.spray;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mote.model.project.Project;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
    private static final Matrix4f TURNED =
            new Matrix4f().translate(20, -3, 5).rotateXYZ(0.4f, 2, -1).scale(3);

    static Stream<Arguments> placements() {
        List<Matrix4f> matrices = List.of(
                new Matrix4f().translate(20, 3, 0),
                TURNED,
                new Matrix4f(TURNED).scale(1, -1, 1),
                new Matrix4f(TURNED).scale(2, 1, -0.5f));
        Map<String, UnaryOperator<TestProject.EmitterBuilder>> features = Map.ofEntries(
                Map.entry("vortex", emitter -> emitter.force("type: 'Vortex', spatialInfluence: {origin: [2, 0, 0]}")),
                Map.entry("noise", emitter -> emitter.force("type: 'CurlNoise'").force("type: 'Turbulence'")),
                Map.entry(
                        "thrust",
                        emitter -> emitter.force("type: 'Wind', relativeTo: 'Effect'")
                                .force("type: 'SpeedLimit', maximum: 1.5")),
                Map.entry(
                        "impulse",
                        emitter ->
                                emitter.shape("type: 'RandomSphere'").force("type: 'Repulsion', applyMode: 'Impulse'")),
                Map.entry("seek", emitter -> emitter.force("type: 'Seek', target: [0.2, 0.8, 0]")),
                Map.entry("flock", emitter -> emitter.force("type: 'Flocking'")),
                Map.entry("motions", emitter -> emitter.motion("type: 'Circle'").motion("type: 'Gather'")),
                Map.entry(
                        "collider",
                        emitter -> emitter.collider(
                                "type: 'Plane', origin: [0, 0.3, 0], normal: [0.2, -1, 0], particleSize: 1")),
                Map.entry("local", emitter -> emitter.with("space: 'Local'").force("type: 'Directional'")),
                Map.entry("unplaced", emitter -> emitter.with("motionStateInheritance: {position: false}")),
                Map.entry("by speed", emitter -> emitter.visual("type: 'ColorBySpeed'")));
        return features.keySet().stream()
                .sorted()
                .flatMap(name ->
                        matrices.stream().map(matrix -> Arguments.of(Named.of(name, features.get(name)), matrix)));
    }

    @ParameterizedTest
    @MethodSource("placements")
    void placingAnInstanceDoesJustThatToItsParticles(
            UnaryOperator<TestProject.EmitterBuilder> feature, Matrix4f matrix) {
        ParticleSystem system = library(feature.apply(spray("mote")).owner()).newSystem();
        PlayingEffect plain = play(system);
        PlayingEffect placed = play(system);
        placed.setTransform(matrix.get(new float[16]));
        run(system, 25);

        assertThat(read(system, placed)).isNotEmpty().zipSatisfy(read(system, plain), (found, original) -> {
            Vector3f wanted = matrix.transformPosition(new Vector3f(
                    original.position().x(),
                    original.position().y(),
                    original.position().z()));
            assertNear(found.position(), wanted.x, wanted.y, wanted.z, 5e-3);
            assertThat(found.color().a()).isCloseTo(original.color().a(), within(1e-3f));
        });
    }

    @ParameterizedTest
    @CsvSource({"Automatic, 4", "World, 1"})
    void gravityKeepsTheWorldsDirectionAndGrowsWithTheEffectUnlessItIsTiedToTheWorld(String space, float factor) {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .force("type: 'Directional', direction: [3, -4, 0], strength: 5, relativeTo: '" + space + "'")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        effect.turnTo(1, 2, 3, 4);
        effect.scaleTo(-4, 4, 4);
        run(system, 60);

        assertNear(read(system, effect).getFirst().velocity(), 3 * factor, -4 * factor, 0, 1e-3);
    }

    @ParameterizedTest
    @CsvSource({"World, false, 5", "World, true, 0", "Local, false, 5", "Local, true, 0"})
    void aColliderFollowsTheEffectUnlessItIsTiedToTheWorld(String space, boolean tied, float floor) {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("position", "[0, 1, 0]")
                        .initial("linearVelocity", "[0, -9, 0]")
                        .collider("type: 'Plane', response: 'Stick', tieToWorld: " + tied)
                        .with("space: '" + space + "'")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        effect.moveTo(2, 5, 0);
        effect.scaleTo(-2, 2, 2);
        run(system, 60);

        assertNear(positions(system, effect).getFirst(), 2, floor, 0, 1e-3);
    }

    @Test
    void aTargetIsInTheEffectUntilTheGameSetsItAndThenInTheWorld() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .force("type: 'FollowTarget', targetProvider: 'goal'")
                        .owner()
                        .root("parameters: [{type: 'Vector', name: 'goal', value: [0, 1, 0]}]"))
                .newSystem();
        PlayingEffect effect = play(system);
        effect.moveTo(10, 0, 0);
        run(system, 180);
        assertNear(positions(system, effect).getFirst(), 10, 1, 0, 1e-3);

        effect.setParameter("goal", 3, 4, 5);
        run(system, 180);
        assertNear(positions(system, effect).getFirst(), 3, 4, 5, 1e-3);
    }

    @Test
    void theForcesOfEachNestedEffectAreItsOwn() {
        Project project = TestProject.singleEmitter()
                .initial("position", "[1, 0, 0]")
                .force("type: 'Attraction'")
                .owner()
                .project();
        project = Fixtures.with(
                project,
                "particleEffectDescriptors",
                "[{id: 0, innerEffects: [{effectId: 1}, {effectId: 1, keys: [{position: [0, 0, 9]}]}]}, {id: 1, emitterSpawnContexts: [{emitterDescriptorId: 0}]}]");
        ParticleSystem system = library("nested.mote", project).newSystem();
        PlayingEffect effect = play(system);
        run(system, 20);

        Vec3 first = positions(system, effect).getFirst();
        assertThat(first.x()).isLessThan(0.9f);
        assertNear(positions(system, effect).getLast(), first.x(), 0, 9, 1e-4);
    }

    @Test
    void worldSpaceParticlesStayWhereTheyAreWhenTheirInstanceIsMirroredOrStretched() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("linearVelocity", "[1, 0, 0]")
                        .with("trailConfiguration: {}")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        effect.moveTo(10, 0, 0);
        run(system, 30);
        effect.scaleTo(-1, 1, 1);
        run(system, 30);
        effect.scaleTo(3, 1, 1);
        for (int frame = 0; frame < 60; frame++) {
            effect.turnTo(0, 0, frame, 60);
            system.update(STEP);
        }

        assertNear(positions(system, effect).getFirst(), 12, 0, 0, 1e-3);
        assertThat(effect.bounds().orElseThrow().min().x()).isBetween(9f, 12f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTeleportOrAMoveWhilePausedLeavesNothingOnTheWay(boolean paused) {
        TestProject project = TestProject.singleEmitter()
                .emits("type: 'RateOverDistance', perSecond: 600")
                .with("motionStateInheritance: {linearVelocityFactor: 1}")
                .owner();
        project.emitter(1).with("space: 'Local', trailConfiguration: {}");
        ParticleSystem system = library(project).newSystem();
        PlayingEffect effect = play(system);
        run(system, 10);
        if (paused) {
            effect.setPaused(true);
            effect.moveTo(50, 0, 0);
            run(system, 1);
            assertThat(read(system, effect))
                    .allMatch(seen -> seen.position().x() == (seen.emitter().equals("1") ? 50 : 0));
            effect.setPaused(false);
        } else {
            effect.teleportTo(50, 0, 0);
        }
        run(system, 10);

        assertThat(positions(system, effect))
                .hasSize(201)
                .allMatch(position -> position.x() == 0 || position.x() == 50);
    }

    @ParameterizedTest
    @CsvSource({"60, Local", "144, Local", "50, Local", "60, World", "144, World"})
    void anAttachedEffectIsDrawnAtItsCarrier(int frameRate, String space) {
        Simulation simulation = TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 6000")
                .initial("lifetime", "0.5")
                .with("space: '" + space + "'")
                .owner()
                .idle();
        simulation.keepPreviousStep();
        EffectInstance instance = simulation.play(0, 0);
        for (int frame = 1; frame <= 40; frame++) {
            float x = 30f * frame / frameRate;
            instance.settings.destination.moveTo(x, 0, 0);
            simulation.advance(1.0 / frameRate, 1);
            ElementList list = Fixtures.drawn(simulation, Viewpoint.CONFETTI, 0);
            if (frame > 10) {
                assertThat(list.array()[list.size() - Element.STRIDE]).isCloseTo(x, within(0.02f));
            }
        }
    }
}
