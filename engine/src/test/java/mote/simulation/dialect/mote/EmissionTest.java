package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmissionTest {
    private static final String STREAM = "type: 'ConstantRate', rate: ";

    @Test
    void aFastEmitterLeavesParticlesEvenlySpaced() {
        TestProject.EmitterBuilder jet = TestProject.singleEmitter()
                .emits(STREAM + 2000)
                .launched("timeRange: {duration: 9}, initialMotionState: {linearVelocity: [200, 0, 0]}");

        assertSpacing(ParticleState.of(jet.after(30)), 0.1, 1000);
    }

    @Test
    void anEmitterThatTheGameMovesAtTenFramesASecondLeavesThemEvenlySpaced() {
        Simulation simulation =
                TestProject.singleEmitter().emits(STREAM + 2000).owner().idle();
        EffectInstance effectInstance = simulation.play(0, 0);
        simulation.step();
        for (int frame = 1; frame <= 5; frame++) {
            effectInstance.settings.destination.moveTo(20 * frame, 0, 0);
            simulation.advance(0.1, 1);
        }

        assertSpacing(
                ParticleState.of(simulation).stream().filter(p -> p.x() > 0).toList(), 0.1, 1000);
    }

    @Test
    void fastParticlesFromAStillEmitterAreEvenlySpaced() {
        assertSpacing(
                ParticleState.of(TestProject.singleEmitter()
                                .emits(STREAM + 2000)
                                .initial("linearVelocity", "[200, 0, 0]")
                                .after(30))
                        .reversed(),
                0.1,
                1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 300})
    void rateOverDistanceIgnoresSpeed(int speed) {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .emits("type: 'RateOverDistance', perMetre: 4")
                .launched("timeRange: {duration: 9}, initialMotionState: {linearVelocity: [" + speed + ", 0, 0]}");

        assertSpacing(ParticleState.of(emitter.after(60)), 0.25, 4 * speed);
    }

    @Test
    void stoppingMovingAndStartingSpawnsNothingAtTheOldPositionOrBetween() {
        Simulation simulation = TestProject.singleEmitter()
                .emits("type: 'RateOverDistance', perSecond: 600")
                .initial("lifetime", "0.5")
                .with("motionStateInheritance: {linearVelocityFactor: 1}")
                .owner()
                .idle();
        EffectInstance effectInstance = simulation.play(0, 0);
        int old = Fixtures.run(simulation, 20).particleCount();
        effectInstance.stop();
        effectInstance.settings.destination.moveTo(50, 0, 0);
        effectInstance.restart();

        assertThat(ParticleState.of(Fixtures.run(simulation, 5)))
                .hasSize(old + 50)
                .allMatch(p -> p.x() == 0 || p.x() == 50)
                .filteredOn(p -> p.x() == 0)
                .hasSize(old);
        assertThat(ParticleState.of(Fixtures.run(simulation, 40))).isNotEmpty().allMatch(p -> p.x() == 50);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.001, 0", "0.001, 0.505", "0, 0.5"})
    void anEmitterShorterThanAStepStillBursts(double duration, double delay) {
        for (String pattern : List.of(
                "'SingleBurst', count: 7",
                "'BurstList', bursts: [{count: 7}]",
                "'PeriodicBurst', count: 7",
                "'FixedBurst', count: 7")) {
            assertThat(ParticleState.of(TestProject.singleEmitter()
                            .emits("type: " + pattern)
                            .launched("timeRange: {spawnTime: " + delay + ", duration: " + duration + "}")
                            .after(40)))
                    .as(pattern)
                    .hasSize(7);
        }
    }

    @Test
    void aDelayIsOnlyADelay() {
        Simulation simulation = TestProject.singleEmitter()
                .emits(STREAM + 600)
                .launched("timeRange: {spawnTime: 1, duration: 0.5}")
                .after(60);

        assertThat(simulation.particleCount()).isZero();
        assertThat(Fixtures.run(simulation, 30).particleCount()).isCloseTo(300, within(1));
        assertThat(Fixtures.run(simulation, 90).particleCount()).isCloseTo(300, within(1));
    }

    @Test
    void listedBurstsComeAtTheirExactTimes() {
        List<ParticleState> observed = ParticleState.of(TestProject.singleEmitter()
                .emits("type: 'BurstList', bursts: [{time: 0.31, count: 2}, {time: 0, count: 1}, {time: 0.305, count:"
                        + " 1}]")
                .initial("linearVelocity", "[1, 0, 0]")
                .after(60));

        assertThat(observed.stream().mapToDouble(ParticleState::x).toArray())
                .containsExactly(new double[] {1, 0.695, 0.69, 0.69}, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "type: 'SingleBurst', count: 3 | 0.25 | 120",
                "type: 'PeriodicBurst', count: 1, interval: 0.25 | 0.5 | 40",
                "type: 'BurstList', bursts: [{count: 1}] | 0.004 | 2498",
                "type: 'ConstantRate', rate: 0.55 | 0.5 | 5"
            })
    void aLoopRepeatsBurstsAndCarriesRates(String pattern, double cycleLength, int expected) {
        TestProject.EmitterBuilder loop = TestProject.singleEmitter()
                .emits(pattern)
                .launched("timeRange: {spawnTime: 0.01, loop: true, duration: " + cycleLength + "}");

        assertThat(ParticleState.of(loop.after(600))).hasSize(expected);
    }

    @Test
    void aStoppedLoopLetsItsParticlesLiveOut() {
        Simulation simulation = TestProject.singleEmitter()
                .emits(STREAM + 60)
                .initial("lifetime", "1")
                .launched("timeRange: {loop: true, duration: 0.3}")
                .owner()
                .idle();
        EffectInstance effectInstance = simulation.play(0, 0);
        assertThat(Fixtures.run(simulation, 300).particleCount()).isCloseTo(60, within(1));

        effectInstance.stop();
        assertThat(Fixtures.run(simulation, 30).particleCount()).isCloseTo(30, within(1));
        assertThat(simulation.isFinished()).isFalse();
        assertThat(Fixtures.run(simulation, 32).isFinished()).isTrue();
    }

    @Test
    void prewarmingIsTheSameAsHavingPlayedAndMovesNoOtherEmitter() {
        Function<Integer, TestProject> rig = prewarm -> {
            TestProject made = new TestProject();
            made.emitter(0)
                    .emits(STREAM + 50)
                    .shape("type: 'RandomSphere'")
                    .initial("lifetime", "0.7")
                    .force("type: 'Directional'")
                    .force("type: 'Turbulence'")
                    .with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}")
                    .launched("timeRange: {loop: true, prewarm: " + prewarm + "}");
            made.emitter(1).initial("linearVelocity", "[0, 1, 0]").launched(null);
            made.emitter(2).initial("linearVelocity", "[60, 0, 0]");
            return made;
        };
        Simulation warm = Fixtures.run(rig.apply(2).play(), 1);
        Simulation played = Fixtures.run(rig.apply(0).play(), 121);

        assertThat(ParticleState.of(warm, 0)).isNotEmpty().isEqualTo(ParticleState.of(played, 0));
        assertThat(ParticleState.of(warm, 1)).isNotEmpty().isEqualTo(ParticleState.of(played, 1));
        assertThat(ParticleState.of(warm, 2).getFirst().x()).isCloseTo(1, within(1e-6));
    }

    @Test
    void anEmittersRotationAppliesToItsShapeAndVelocities() {
        ParticleState observed = ParticleState.only(TestProject.singleEmitter()
                .initial("position", "[0, 1, 0]")
                .initial("linearVelocity", "[2, 0, 0]")
                .initial("rotation", "[0, 0, 60]")
                .launched("initialMotionState: {position: [5, 0, 0], rotation: [0, 0, 90]}")
                .after(60));

        ParticleState.assertNear(observed.position(), 4, 2, 0, 1e-4);
        assertThat(observed.roll()).isCloseTo(60, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"World, 1, 0", "Local, 3, 1"})
    void localParticlesMoveWithTheirEmitter(String space, double x, double y) {
        ParticleState observed = ParticleState.only(TestProject.singleEmitter()
                .initial("position", "[1, 0, 0]")
                .with("space: '" + space + "'")
                .launched("timeRange: {duration: 0.1}, initialMotionState: {linearVelocity: [3, 0, 0], angularVelocity:"
                        + " [0, 0, 1.5707964]}")
                .after(60));

        ParticleState.assertNear(observed.position(), x, y, 0, 1e-3);
    }

    @Test
    void whenFullTheOldestGoAndFireNothing() {
        TestProject.EmitterBuilder full = TestProject.singleEmitter()
                .emits(STREAM + 6000)
                .with("capacity: 2500, spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}");
        full.owner().emitter(1).launched(null);
        Simulation simulation = full.after(60);
        List<Long> ids = ParticleState.of(simulation).stream()
                .map(p -> p.id() - (1L << 32))
                .toList();

        assertThat(ids).hasSize(2500).isSorted();
        assertThat(ids.getLast() - ids.getFirst()).isEqualTo(2499);
        assertThat(ids.getLast()).isCloseTo(5999, within(1L));
        assertThat(ParticleState.of(simulation, 1)).isEmpty();
        assertThat(ParticleState.of(TestProject.singleEmitter()
                        .burst(2_000_000_000)
                        .with("capacity: 10")
                        .after(1)))
                .hasSize(10);
    }

    @Test
    void aDerivedCapacityHoldsAllAndStorageStopsGrowing() {
        Simulation simulation = TestProject.singleEmitter()
                .emits(STREAM + 12000)
                .initial("lifetime", "{type: 'Random', minimum: 0.1, maximum: 1.9}")
                .after(300);
        ParticleStore store = simulation.contents().stores().getFirst();
        int storage = store.pool().allocatedCapacity();

        assertThat(Fixtures.run(simulation, 900).particleCount()).isCloseTo(12000, withinPercentage(3));
        assertThat(store.capacity()).isBetween(22_800L, 30_000L);
        assertThat(store.pool().allocatedCapacity()).isEqualTo(storage).isLessThan(2 * 12000);
        assertThat(ParticleState.of(simulation)).extracting(ParticleState::id).isSorted();
    }

    private static void assertSpacing(List<ParticleState> observed, double spacing, int count) {
        assertThat(observed.size()).isCloseTo(count, within(1));
        for (int i = 1; i < observed.size(); i++) {
            assertThat(observed.get(i).x() - observed.get(i - 1).x()).isCloseTo(spacing, within(spacing / 100));
        }
    }

    @Test
    void prewarmingCountsOnlyTheParticlesThatItMoves() {
        TestProject rig = new TestProject();
        rig.emitter(0).burst(10_000).launched("timeRange: {prewarm: 0.1}");
        rig.emitter(1).emits(STREAM + 60).launched("timeRange: {loop: true, prewarm: 30}");
        Simulation simulation = rig.play();
        simulation.divideBudgets(100);

        assertThat(ParticleState.of(Fixtures.run(simulation, 1), 1).size()).isCloseTo(1800, within(2));
        assertThat(simulation.warnings()).isEmpty();
    }

    @Test
    void prewarmingGivesUpRatherThanStallAndSaysSo() {
        Simulation simulation = TestProject.singleEmitter()
                .emits(STREAM + 60)
                .launched("timeRange: {loop: true, prewarm: 60}")
                .owner()
                .play();
        simulation.divideBudgets(500);

        assertThat(ParticleState.of(Fixtures.run(simulation, 1)).size()).isCloseTo(2000, within(10));
        assertThat(simulation.warnings()).anyMatch(warning -> warning.contains("prewarming"));
    }
}
