package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.model.project.TransformKeyframe;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.compile.TransformTrack;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rotation;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TransformTrackTest {
    private static final String LOCAL = "space: 'Local'";

    @ParameterizedTest
    @CsvSource({"Linear, 0.25", "Smooth, 0.15625", "Constant, 0"})
    void keyframesMoveRotateAndScaleAnEmitter(String interpolation, double fraction) {
        Simulation simulation = TestProject.singleEmitter()
                .initial("position", "[1, 0, 0]")
                .with(LOCAL)
                .launched("timeRange: {spawnTime: 1}, keys: [{interpolation: '" + interpolation
                        + "'}, {time: 2, position: [0, 0, 8], rotation: [0, 0, 720], scale: 5}]")
                .after(90);
        double size = 1 + 4 * fraction;
        SingleParticle particle = new SingleParticle();
        simulation
                .contents()
                .stores()
                .getFirst()
                .load(simulation.contents().pools().getFirst().blocks().getFirst(), 0, particle);

        ParticleState.assertNear(
                ParticleState.only(simulation).position(),
                size * Math.cos(4 * Math.PI * fraction),
                size * Math.sin(4 * Math.PI * fraction),
                8 * fraction,
                1e-4);
        assertThat((double) particle.scale[0]).isCloseTo(0.2 * size, within(1e-5));
    }

    @Test
    void nothingSpawnsAlongAJumpBetweenKeyframes() {
        Simulation simulation = TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 600")
                .launched("timeRange: {loop: true, duration: 0.41},"
                        + " keys: [{interpolation: 'Constant'}, {time: 0.21, position: [8, 0, 0]}]")
                .after(45);

        assertThat(ParticleState.of(simulation)).extracting(ParticleState::x).containsOnly(0.0, 8.0);
    }

    @Test
    void aSmoothTrackPassesThroughItsKeyframesWithoutAKink() {
        TransformTrack track = TransformTrack.of(Stream.of(0, 1, 3)
                .map(n -> new TransformKeyframe(
                        n, new Vec3(n * n, 0, 0), new Rotation(0, 0, 0), 1, TransformKeyframe.Interpolation.SMOOTH))
                .toList());
        DoubleUnaryOperator x = seconds -> {
            float[] pose = new float[TransformTrack.COMPONENTS];
            track.evaluate(seconds, pose);
            return pose[0];
        };

        assertThat(x.applyAsDouble(1)).isEqualTo(1);
        assertThat((x.applyAsDouble(1.001) - 1) * 1000).isCloseTo(3, within(0.02));
        assertThat((1 - x.applyAsDouble(0.999)) * 1000).isCloseTo(3, within(0.02));
        assertThat(x.applyAsDouble(9)).isEqualTo(9);
    }

    @Test
    void aGroupTransformsItsMembersAndNoOthers() {
        TestProject rig = new TestProject();
        rig.emitter(0)
                .initial("linearVelocity", "[1, 0, 0]")
                .launched("group: 'Arm', initialMotionState: {position: [1, 0, 0]}");
        rig.emitter(1).launched("initialMotionState: {position: [1, 0, 0]}");
        Simulation simulation = Fixtures.run(
                Fixtures.playing(Fixtures.with(
                        rig.project(),
                        "particleEffectDescriptors/0/groups",
                        "[{name: 'Arm', keys: [{position: [0, 0, 5], rotation: [0, 0, 90], scale: 2}]}]")),
                60);

        ParticleState.assertNear(ParticleState.only(simulation).position(), 0, 4, 5, 1e-4);
        ParticleState.assertNear(ParticleState.of(simulation, 1).getFirst().position(), 1, 0, 0, 0);
    }

    @Test
    void aNestedEffectPlaysAtItsPositionAndTimeAndReportsItsMarkers() {
        Simulation simulation = new Simulation(
                nested("[{effectId: 0, keys: [{position: [10, 0, 0]}]}, {effectId: 0, delay: 1, keys: [{position:"
                        + " [20, 0, 0], scale: 3}]}]"),
                LoadedAssets.NONE,
                WorkerPool.SINGLE_THREADED);
        List<String> reported = new ArrayList<>();
        simulation.onMarker((_, placed, at) -> reported.add(
                simulation.steps() + " " + placed.marker().name() + " " + at.x() + " " + at.y() + " " + at.z()));
        simulation.play(1, 0).settings.destination.moveTo(0, 0, 7);

        assertThat(ParticleState.of(Fixtures.run(simulation, 60))).hasSize(1);
        assertThat(ParticleState.of(Fixtures.run(simulation, 60)))
                .extracting(p -> Math.round(p.x() / 10))
                .containsExactly(1L, 2L);
        assertThat(ParticleState.of(simulation))
                .extracting(ParticleState::lifetime)
                .doesNotHaveDuplicates();
        assertThat(reported).containsExactly("30 bang 10.0 1.0 7.0", "90 bang 20.0 3.0 7.0");
    }

    @Test
    void aStoppedEffectReportsNoMoreMarkers() {
        Simulation simulation = new Simulation(nested("[]"), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        List<String> reported = new ArrayList<>();
        simulation.onMarker((_, placed, _) -> reported.add(placed.marker().name()));
        EffectInstance effectInstance = simulation.play(0, 0);
        Fixtures.run(simulation, 20);
        effectInstance.restart();

        assertThat(Fixtures.run(simulation, 29).steps()).isEqualTo(49);
        assertThat(reported).isEmpty();
        Fixtures.run(simulation, 60);
        assertThat(reported).containsExactly("bang");
    }

    @Test
    void anEffectInsideItselfIsReportedAndLeftOut() {
        Project project = nested("[{effectId: 1}, {effectId: 0}]");
        Simulation simulation = new Simulation(project, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.play(1, 0);

        assertThat(ParticleState.of(Fixtures.run(simulation, 2))).hasSize(1);
        assertThat(new Validator(ModuleCatalog.builtIn()).checkFor(TargetRuntime.MOTE, project, LoadedAssets.NONE))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("inside itself");
    }

    @Test
    void aFollowerKeepsUpWithItsParticleAndEndsWithIt() {
        TestProject rig = new TestProject();
        rig.emitter(1).with(LOCAL).launched(null);
        rig.emitter(2).emits("type: 'RateOverDistance', perMetre: 10").launched(null);
        rig.emitter(0)
                .initial("lifetime", "1")
                .initial("linearVelocity", "[6, 0, 0]")
                .motion("type: 'Circle', axis: [1, 0, 0], radius: 0.001, speed: 9")
                .with("spawnTriggerDescriptor: {spawnEmitterSpawnContext: {emitterDescriptorId: 1, handover:"
                        + " {follow: true}}}");
        rig.emitter(3)
                .initial("lifetime", "1")
                .initial("linearVelocity", "[6, 0, 0]")
                .with("spawnTriggerDescriptor: {spawnEmitterSpawnContext: {emitterDescriptorId: 2, handover:"
                        + " {follow: true}}}");
        Simulation simulation = Fixtures.run(rig.play(), 30);

        assertThat(ParticleState.of(simulation, 1).getFirst().position())
                .isEqualTo(ParticleState.only(simulation).position());
        assertThat(ParticleState.of(Fixtures.run(simulation, 90), 2).size()).isCloseTo(59, within(1));
    }

    @Test
    void aSeekerTurnsAtItsRateAndSettlesAtItsSpeed() {
        ParticleState particle = ParticleState.only(TestProject.singleEmitter()
                .initial("linearVelocity", "[1, 0, 0]")
                .force("type: 'Seek', target: [0, 1000, 0], speed: 4, acceleration: 2, turnRate: 1")
                .after(60));

        ParticleState.assertNear(particle.velocity(), 3 * Math.cos(1), 3 * Math.sin(1), 0, 1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"speed: 5, turnRate: 20", "speed: 600, acceleration: 1e6, turnRate: 1000"})
    void everySeekerArrivesOnceEvenFacingAwayOrVeryFast(String keys) {
        TestProject.EmitterBuilder missiles = TestProject.singleEmitter()
                .burst(50)
                .initial("linearVelocity", "{type: 'Linear', from: [-5, 0, 0], to: [0, 5, 5]}")
                .force("type: 'Seek', target: [4, 0, 0], " + keys)
                .with("spawnTriggerDescriptor: {arrivalEmitterSpawnContext: {emitterDescriptorId: 1}}");
        missiles.owner().emitter(1).launched(null);
        Simulation simulation = missiles.after(240);

        assertThat(ParticleState.of(simulation)).isEmpty();
        assertThat(ParticleState.of(simulation, 1))
                .hasSize(50)
                .allSatisfy(hit -> ParticleState.assertNear(hit.position(), 4, 0, 0, 0.2001));
    }

    /** Effect 0 has one particle and one marker, and effect 1 has the given nested effects. */
    private static Project nested(String nestedEffects) {
        return Fixtures.with(
                TestProject.singleEmitter()
                        .initial("lifetime", "{type: 'Random', minimum: 9, maximum: 10}")
                        .owner()
                        .project(),
                "particleEffectDescriptors",
                "[{id: 0, emitterSpawnContexts: [{emitterDescriptorId: 0}], markers: [{name: 'bang', time: 0.5,"
                        + " position: [0, 1, 0]}]}, {id: 1, innerEffects: "
                        + nestedEffects + "}]");
    }
}
