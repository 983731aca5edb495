package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import mote.simulation.Simulation;
import mote.simulation.particle.EffectInstance;
import mote.testing.Fixtures;
import mote.testing.Rig;
import mote.testing.Seen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmissionTest {
    private static final String STREAM = "type: 'ConstantRate', rate: ";

    @Test
    void aFastEmitterLeavesParticlesEvenlySpaced() {
        Rig.Draft jet = Rig.lone()
                .emits(STREAM + 2000)
                .launched("timeRange: {duration: 9}, initialMotionState: {linearVelocity: [200, 0, 0]}");

        assertSpacing(Seen.of(jet.after(30)), 0.1, 1000);
    }

    @Test
    void anEmitterThatTheGameMovesAtTenFramesASecondLeavesThemEvenlySpaced() {
        Simulation simulation = Rig.lone().emits(STREAM + 2000).rig().idle();
        EffectInstance effectInstance = simulation.play(0, 0);
        simulation.step();
        for (int frame = 1; frame <= 5; frame++) {
            effectInstance.destination.moveTo(20 * frame, 0, 0);
            simulation.advance(0.1);
        }

        assertSpacing(Seen.of(simulation).stream().filter(p -> p.x() > 0).toList(), 0.1, 1000);
    }

    @Test
    void fastParticlesFromAStillEmitterAreEvenlySpaced() {
        assertSpacing(
                Seen.of(Rig.lone()
                                .emits(STREAM + 2000)
                                .born("linearVelocity", "[200, 0, 0]")
                                .after(30))
                        .reversed(),
                0.1,
                1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 300})
    void rateOverDistanceIgnoresSpeed(int speed) {
        Rig.Draft wake = Rig.lone()
                .emits("type: 'RateOverDistance', perMetre: 4")
                .launched("timeRange: {duration: 9}, initialMotionState: {linearVelocity: [" + speed + ", 0, 0]}");

        assertSpacing(Seen.of(wake.after(60)), 0.25, 4 * speed);
    }

    @Test
    void stoppingMovingAndStartingLeavesNothingAtTheOldPlaceOrOnTheWay() {
        Simulation simulation = Rig.lone()
                .emits("type: 'RateOverDistance', perSecond: 600")
                .born("lifetime", "0.5")
                .with("motionStateInheritance: {linearVelocityFactor: 1}")
                .rig()
                .idle();
        EffectInstance effectInstance = simulation.play(0, 0);
        long lastOld = Seen.of(Fixtures.run(simulation, 20)).getLast().id();
        effectInstance.stop();
        effectInstance.destination.moveTo(50, 0, 0);
        effectInstance.restart();

        assertThat(Seen.of(Fixtures.run(simulation, 5)))
                .anyMatch(p -> p.id() > lastOld)
                .allMatch(p -> p.x() == (p.id() > lastOld ? 50 : 0));
        assertThat(Seen.of(Fixtures.run(simulation, 40))).isNotEmpty().allMatch(p -> p.x() == 50);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.001, 0", "0.001, 0.505", "0, 0.5"})
    void anEmitterShorterThanAStepStillBursts(double duration, double delay) {
        for (String pattern : List.of(
                "'SingleBurst', count: 7",
                "'BurstList', bursts: [{count: 7}]",
                "'PeriodicBurst', count: 7",
                "'FixedBurst', count: 7")) {
            assertThat(Seen.of(Rig.lone()
                            .emits("type: " + pattern)
                            .launched("timeRange: {spawnTime: " + delay + ", duration: " + duration + "}")
                            .after(40)))
                    .as(pattern)
                    .hasSize(7);
        }
    }

    @Test
    void aDelayIsOnlyADelay() {
        Simulation simulation = Rig.lone()
                .emits(STREAM + 600)
                .launched("timeRange: {spawnTime: 1, duration: 0.5}")
                .after(60);

        assertThat(simulation.particleCount()).isZero();
        assertThat(Fixtures.run(simulation, 30).particleCount()).isCloseTo(300, within(1));
        assertThat(Fixtures.run(simulation, 90).particleCount()).isCloseTo(300, within(1));
    }

    @Test
    void listedBurstsComeAtTheirExactTimes() {
        List<Seen> seen = Seen.of(Rig.lone()
                .emits("type: 'BurstList', bursts: [{time: 0.31, count: 2}, {time: 0, count: 1}, {time: 0.305, count:"
                        + " 1}]")
                .born("linearVelocity", "[1, 0, 0]")
                .after(60));

        assertThat(seen.stream().mapToDouble(Seen::x).toArray())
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
    void aLoopRepeatsBurstsAndCarriesRates(String pattern, double round, int expected) {
        Rig.Draft loop =
                Rig.lone().emits(pattern).launched("timeRange: {spawnTime: 0.01, loop: true, duration: " + round + "}");

        assertThat(Seen.of(loop.after(600))).hasSize(expected);
    }

    @Test
    void aStoppedLoopLetsItsParticlesLiveOut() {
        Simulation simulation = Rig.lone()
                .emits(STREAM + 60)
                .born("lifetime", "1")
                .launched("timeRange: {loop: true, duration: 0.3}")
                .rig()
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
        Function<Integer, Rig> rig = prewarm -> {
            Rig made = new Rig();
            made.emitter(0)
                    .emits(STREAM + 50)
                    .shape("type: 'RandomSphere'")
                    .born("lifetime", "0.7")
                    .force("type: 'Directional'")
                    .force("type: 'Turbulence'")
                    .with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}")
                    .launched("timeRange: {loop: true, prewarm: " + prewarm + "}");
            made.emitter(1).born("linearVelocity", "[0, 1, 0]").launched(null);
            made.emitter(2).born("linearVelocity", "[60, 0, 0]");
            return made;
        };
        Simulation warm = Fixtures.run(rig.apply(2).play(), 1);
        Simulation played = Fixtures.run(rig.apply(0).play(), 121);

        assertThat(Seen.of(warm, 0)).isNotEmpty().isEqualTo(Seen.of(played, 0));
        assertThat(Seen.of(warm, 1)).isNotEmpty().isEqualTo(Seen.of(played, 1));
        assertThat(Seen.of(warm, 2).getFirst().x()).isCloseTo(1, within(1e-6));
    }

    @Test
    void anEmittersRotationTurnsItsShapeAndVelocities() {
        Seen seen = Seen.only(Rig.lone()
                .born("position", "[0, 1, 0]")
                .born("linearVelocity", "[2, 0, 0]")
                .born("rotation", "[0, 0, 60]")
                .launched("initialMotionState: {position: [5, 0, 0], rotation: [0, 0, 90]}")
                .after(60));

        Seen.assertNear(seen.position(), 4, 2, 0, 1e-4);
        assertThat(seen.roll()).isCloseTo(60, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"World, 1, 0", "Local, 3, 1"})
    void localParticlesGoAlongWithTheirEmitter(String space, double x, double y) {
        Seen seen = Seen.only(Rig.lone()
                .born("position", "[1, 0, 0]")
                .with("space: '" + space + "'")
                .launched("timeRange: {duration: 0.1}, initialMotionState: {linearVelocity: [3, 0, 0], angularVelocity:"
                        + " [0, 0, 1.5707964]}")
                .after(60));

        Seen.assertNear(seen.position(), x, y, 0, 1e-3);
    }

    @Test
    void whenFullTheOldestGoAndFireNothing() {
        Rig.Draft full = Rig.lone()
                .emits(STREAM + 6000)
                .with("capacity: 2500, spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}");
        full.rig().emitter(1).launched(null);
        Simulation simulation = full.after(60);
        List<Long> ids =
                Seen.of(simulation).stream().map(p -> p.id() - (1L << 32)).toList();

        assertThat(ids).hasSize(2500).isSorted();
        assertThat(ids.getLast() - ids.getFirst()).isEqualTo(2499);
        assertThat(ids.getLast()).isCloseTo(5999, within(1L));
        assertThat(Seen.of(simulation, 1)).isEmpty();
        assertThat(Seen.of(Rig.lone().burst(2_000_000_000).with("capacity: 10").after(1)))
                .hasSize(10);
    }

    @Test
    void aDerivedCapacityHoldsAllAndStorageStopsGrowing() {
        Simulation simulation = Rig.lone()
                .emits(STREAM + 12000)
                .born("lifetime", "{type: 'Random', minimum: 0.1, maximum: 1.9}")
                .after(300);
        ParticleStore store = simulation.stores().getFirst();
        int storage = store.pool().storage();

        assertThat(Fixtures.run(simulation, 900).particleCount()).isCloseTo(12000, withinPercentage(3));
        assertThat(store.capacity()).isBetween(22_800L, 30_000L);
        assertThat(store.pool().storage()).isEqualTo(storage).isLessThan(2 * 12000);
        assertThat(Seen.of(simulation)).extracting(Seen::id).isSorted();
    }

    private static void assertSpacing(List<Seen> seen, double spacing, int count) {
        assertThat(seen.size()).isCloseTo(count, within(1));
        for (int i = 1; i < seen.size(); i++) {
            assertThat(seen.get(i).x() - seen.get(i - 1).x()).isCloseTo(spacing, within(spacing / 100));
        }
    }

    @Test
    void prewarmingPaysOnlyForWhatItMoves() {
        Rig rig = new Rig();
        rig.emitter(0).burst(10_000).launched("timeRange: {prewarm: 0.1}");
        rig.emitter(1).emits(STREAM + 60).launched("timeRange: {loop: true, prewarm: 30}");
        Simulation simulation = rig.play();
        simulation.divideBudgets(100);

        assertThat(Seen.of(Fixtures.run(simulation, 1), 1).size()).isCloseTo(1800, within(2));
        assertThat(simulation.warnings()).isEmpty();
    }

    @Test
    void prewarmingGivesUpRatherThanStallAndSaysSo() {
        Simulation simulation = Rig.lone()
                .emits(STREAM + 60)
                .launched("timeRange: {loop: true, prewarm: 60}")
                .rig()
                .play();
        simulation.divideBudgets(500);

        assertThat(Seen.of(Fixtures.run(simulation, 1)).size()).isCloseTo(2000, within(10));
        assertThat(simulation.warnings()).anyMatch(warning -> warning.contains("prewarming"));
    }
}
