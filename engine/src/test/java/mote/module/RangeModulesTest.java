package mote.module;

import static mote.testing.ParticleState.assertNear;
import static mote.testing.TestProject.singleEmitter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;

/** The modules that give each particle a path, a colour or a size of its own, against closed forms. */
class RangeModulesTest {
    private static final String ONE_TO_THREE =
            "strengthOverLife: {keys: [{time: 0, value: 1}], otherKeys: [{time: 0, value: 3}]}";

    @Test
    void thrustBrakesSteadilyAndNeverReverses() {
        TestProject.EmitterBuilder braked =
                singleEmitter().initial("linearVelocity", "[3, 4, 0]").force("type: 'Thrust', strength: -5");

        assertNear(ParticleState.only(braked.after(30)).velocity(), 1.5, 2, 0, 1e-4);
        assertNear(ParticleState.only(braked.after(200)).velocity(), 0, 0, 0, 1e-6);
    }

    @Test
    void aTangentialForceIsAsHardAtAnyDistance() {
        for (String position : List.of("[0.5, 0, 0]", "[40, 0, 0]")) {
            TestProject.EmitterBuilder pushed = singleEmitter()
                    .initial("position", position)
                    .force("type: 'Tangential', axis: [0, 0, 1], strength: 6");

            assertNear(ParticleState.only(pushed.after(1)).velocity(), 0, 0.1, 0, 1e-6);
        }
    }

    @Test
    void anOrbitalVelocityKeepsItsRadiusAtAnyStrength() {
        List<ParticleState> particles = ParticleState.of(singleEmitter()
                .burst(50)
                .initial("position", "[2, 0, 0]")
                .force("type: 'OrbitalVelocity', speed: 0.5, applyMode: 'Velocity', " + ONE_TO_THREE)
                .after(120));

        assertThat(particles).allSatisfy(particle -> {
            assertThat(particle.position().length()).isCloseTo(2, within(1e-3f));
            assertThat(Math.atan2(-particle.position().z(), particle.position().x()))
                    .isBetween(1.0, 3.0);
        });
    }

    @Test
    void aHeadingThatTurnsByHalfACircleCrossesItsDiameter() {
        TestProject.EmitterBuilder steered = singleEmitter()
                .initial("lifetime", "2.001")
                .force("type: 'Heading', applyMode: 'Velocity', strength: 3.1415927, relative: true,"
                        + " minimumStartAngle: 90, maximumStartAngle: 90, minimumEndAngle: 180, maximumEndAngle: 180");

        assertNear(ParticleState.only(steered.after(120)).position(), -4, 0, 0, 0.06);
    }

    @Test
    void aRandomOrbitClosesInOverLife() {
        TestProject.EmitterBuilder orbiting = singleEmitter()
                .initial("lifetime", "2")
                .motion("type: 'RandomOrbit', minimumAngle: 90, maximumAngle: 90, minimumSpeed: 1.5707964,"
                        + " maximumSpeed: 1.5707964, minimumStartRadius: 4, maximumStartRadius: 4");

        assertNear(ParticleState.only(orbiting.after(60)).position(), -2, 0, 0, 1e-3);
    }

    /** The mean of two independent numbers has half the variance of one. */
    @Test
    void theStartAndTheEndOfSizesAndColoursAreIndependent() {
        List<ParticleState> halfway = ParticleState.of(singleEmitter()
                .burst(4000)
                .initial("lifetime", "2")
                .initial("scale", "[1, 1, 1]")
                .visual("type: 'RandomSizeOverLife', minimumStart: 0, maximumStart: 1, minimumEnd: 0, maximumEnd: 1")
                .visual("type: 'RandomColorOverLife', separateEnd: true, separateChannels: true,"
                        + " gradient: {colors: [{color: [0, 0, 0]}], alphas: [{alpha: 0}]},"
                        + " otherGradient: {colors: [], alphas: []}")
                .after(60));

        assertThat(meanSquare(halfway, particle -> particle.scale().x() - 0.5)).isCloseTo(1.0 / 24, within(0.003));
        assertThat(meanSquare(
                        halfway,
                        particle -> Math.sqrt(particle.color().r())
                                - particle.color().a()))
                .isCloseTo(2.0 / 24, within(0.006));
    }

    @Test
    void aFlatFanIsEvenByAngle() {
        List<ParticleState> particles = ParticleState.of(singleEmitter()
                .burst(4000)
                .initial("linearVelocity", "{type: 'InDirection', direction: [2, 0, 0], spread: 90, flat: true}")
                .after(1));

        assertThat(particles).allMatch(particle -> particle.velocity().z() == 0);
        assertThat(meanSquare(
                        particles,
                        particle -> Math.atan2(
                                particle.velocity().y(), particle.velocity().x())))
                .isCloseTo(Math.PI * Math.PI / 12, within(0.04));
    }

    @Test
    void aTransformedShapeIsScaledThenTurnedThenMoved() {
        TestProject.EmitterBuilder placed = singleEmitter()
                .shape("type: 'Transformed', shape: {type: 'Line', from: [1, 0, 0], to: [1, 0, 0]},"
                        + " scale: [3, 1, 1], rotation: [0, 0, 90], position: [5, 0, 0]");

        assertNear(ParticleState.only(placed.after(1)).position(), 5, 3, 0, 1e-5);
    }

    @Test
    void combinedPatternsAddUp() {
        TestProject.EmitterBuilder both = singleEmitter()
                .emits(
                        "type: 'Combined', patterns: [{type: 'SingleBurst', count: 7}, {type: 'ConstantRate', rate: 10}]");

        assertThat(both.after(60).particleCount()).isEqualTo(17);
    }

    @Test
    void aTopUpReplacesParticlesAsTheyDie() {
        TestProject.EmitterBuilder kept =
                singleEmitter().emits("type: 'TopUp', count: 9").initial("lifetime", "0.51");

        assertThat(Stream.of(1, 20, 45, 100).map(steps -> kept.after(steps).particleCount()))
                .containsOnly(9);
    }

    @Test
    void anUnevenStreamSpawnsOneParticleSomewhereInEachInterval() {
        TestProject.EmitterBuilder stream = singleEmitter()
                .emits("type: 'UnevenStream', count: 40, interval: 0.01, randomness: 0.5")
                .initial("lifetime", "9")
                .initial("linearVelocity", "[1, 0, 0]");
        List<ParticleState> particles = ParticleState.of(stream.after(30));
        double[] lateness = IntStream.range(0, particles.size())
                .mapToDouble(n -> (0.5 - particles.get(n).position().x()) / 0.01 - n)
                .toArray();

        assertThat(particles).hasSize(40);
        assertThat(DoubleStream.of(lateness).boxed())
                .allSatisfy(late -> assertThat(late).isBetween(-1e-3, 0.501))
                .anyMatch(late -> late < 0.1)
                .anyMatch(late -> late > 0.4);
    }

    @Test
    void aValueCanBePickedOnceForEachCycle() {
        TestProject.EmitterBuilder stream = singleEmitter()
                .emits("type: 'FixedBurst', count: 2, burstCount: 3, interval: 0.05")
                .initial("lifetime", "{type: 'OncePerCycle', value: {type: 'Random', minimum: 5, maximum: 9}}")
                .launched("timeRange: {duration: 0.2, loop: true}");

        assertThat(ParticleState.of(stream.after(47)).stream()
                        .collect(Collectors.groupingBy(ParticleState::lifetime, Collectors.counting())))
                .hasSize(4)
                .allSatisfy((lifetime, particles) -> {
                    assertThat(lifetime).isBetween(5f, 9f);
                    assertThat(particles).isEqualTo(6);
                });
    }

    @Test
    void aFullEmitterCanKeepItsOldestParticles() {
        TestProject.EmitterBuilder full = singleEmitter()
                .emits("type: 'ConstantRate', rate: 100")
                .initial("linearVelocity", "[1, 0, 0]")
                .with("capacity: 5, waitWhenFull: true");

        assertThat(ParticleState.of(full.after(60)))
                .hasSize(5)
                .allMatch(particle -> particle.position().x() > 0.94);
    }

    private static double meanSquare(List<ParticleState> particles, ToDoubleFunction<ParticleState> value) {
        return particles.stream()
                .mapToDouble(value)
                .map(each -> each * each)
                .average()
                .orElseThrow();
    }
}
