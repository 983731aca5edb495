package mote.interop.confetti;

import static mote.interop.confetti.Exports.reread;
import static mote.interop.confetti.Exports.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.interop.confetti.report.ExportFidelity;
import mote.interop.confetti.report.FeatureOutcome;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.module.emission.SingleBurst;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfettiLoweringTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final String THROWN = "[3, 7, -1]";
    private static final String INFLUENCE = "spatialInfluence: {origin: [1, 2, 0], radius: 30, falloff: 'Linear'}";

    static Stream<Named<TestProject.EmitterBuilder>> exactFeatures() {
        Stream<Named<TestProject.EmitterBuilder>> forces = Stream.of(
                        "type: 'Directional', direction: [0, -1, 0], strength: 9.81",
                        "type: 'Drag', strength: 4.5",
                        "type: 'Drag', strength: 2, wind: [3, 0, 1]",
                        "type: 'LinearDrag', strength: 0.7",
                        "type: 'Attraction', " + INFLUENCE,
                        "type: 'Repulsion', " + INFLUENCE,
                        "type: 'Vortex', " + INFLUENCE,
                        "type: 'Orbit', " + INFLUENCE,
                        "type: 'ShockWave', " + INFLUENCE)
                .map(force -> named(force, thrown().force(force)));
        Stream<Named<TestProject.EmitterBuilder>> shapes = Stream.of(
                        "Sphere",
                        "SphereVolume",
                        "Circle",
                        "Disk",
                        "Cylinder",
                        "CylinderVolume",
                        "Cone",
                        "ConeVolume",
                        "Spiral",
                        "GalaxyDisk")
                .map(shape -> named(shape, thrown().burst(9).shape("type: '" + shape + "'")));
        Stream<Named<TestProject.EmitterBuilder>> others = Stream.of(
                named("a delay", thrown().launched("timeRange: {spawnTime: 0.5, duration: 0.1}")),
                named("a lifetime on a step", thrown().initial("lifetime", "1")),
                named("a lifetime between steps", thrown().initial("lifetime", "0.71")),
                named(
                        "a placement",
                        thrown().initial("position", "[1, 0, 0]")
                                .launched("initialMotionState: {position: [1, 2, 3], rotation: [10, 40, 70]}")),
                named(
                        "a roll and a spin",
                        thrown().initial("rotation", "[0, 0, 130]").initial("angularVelocity", "[0, 0, 2]")),
                named("a fast spin", thrown().initial("angularVelocity", "[0, 0, 40]")),
                named(
                        "a colour and a size",
                        thrown().initial("color", "[4, 0.5, 0.1, 0.6]").initial("scale", "[0.2, 3, 1]")));
        return Stream.of(forces, shapes, others).flatMap(drafts -> drafts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"QuadraticDrag", "Wind", "FollowTarget"})
    void aForceThatConfettiStepsLessAccuratelyIsReportedAndStaysClose(String type) {
        TestProject.EmitterBuilder draft = thrown().force("type: '" + type + "'");
        LoweredProject lowered = lower(draft);

        assertThat(lowered.losses()).hasSize(1);
        assertThat(numbers(after(60, lowered, 0)))
                .containsExactly(numbers(ParticleState.of(draft.after(60))), within(0.1));
    }

    @ParameterizedTest
    @MethodSource("exactFeatures")
    void whatIsCalledExactMatchesAtEveryStep(TestProject.EmitterBuilder draft) {
        LoweredProject lowered = lower(draft);
        Simulation authored = draft.owner().play();
        Simulation exported = Fixtures.playing(reread(lowered));

        assertThat(lowered.losses()).isEmpty();
        for (int step = 1; step <= 100; step++) {
            List<ParticleState> expected = inOrder(ParticleState.of(Fixtures.run(authored, 1)));
            List<ParticleState> actual = inOrder(seen(Fixtures.run(exported, 1), lowered, 0));
            assertThat(actual).as("step %d", step).hasSameSizeAs(expected);
            assertThat(numbers(actual)).as("step %d", step).containsExactly(numbers(expected), within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type: 'BurstList', bursts: [{time: 0, count: 2}, {time: 0.25, count: 3}]",
                "type: 'FixedBurst', count: 2, burstCount: 3, interval: 0.2",
                "type: 'PeriodicBurst', count: 2, interval: 0.3"
            })
    void laterBurstsMatchOnceTheyHaveSpawned(String pattern) {
        TestProject.EmitterBuilder draft = thrown().emits(pattern).launched("timeRange: {duration: 1}");

        assertThat(numbers(inOrder(after(80, lower(draft), 0))))
                .containsExactly(numbers(ParticleState.of(draft.after(80))), within(1e-3));
    }

    @Test
    void everyRecordedConfettiFileKeepsItsValues() {
        assertThat(Fixtures.names()).isNotEmpty().allSatisfy(name -> {
            Project project = Fixtures.recorded(name);
            LoweredProject lowered = ConfettiLowering.toConfetti(SCHEMA, project, LoadedAssets.NONE);

            assertThat(lowered.losses()).isEmpty();
            assertThat(lowered.project()).isEqualTo(project);
        });
    }

    @Test
    void aGradientOverAFixedLifeIsFollowedClosely() {
        TestProject.EmitterBuilder draft = thrown().initial("lifetime", "1.5")
                .visual("type: 'ColorOverLife', gradient: {colors: [{time: 0, color: [4, 1, 0]}, {time: 1, color: [0,"
                        + " 0, 2]}], alphas: [{time: 0, alpha: 1}, {time: 1, alpha: 0}]}");
        LoweredProject lowered = lower(draft);

        for (int step : new int[] {10, 45, 80}) {
            assertThat(numbers(after(step, lowered, 0)))
                    .containsExactly(numbers(ParticleState.of(draft.after(step))), within(1e-3));
        }
        assertThat(lowered.losses())
                .extracting(FeatureOutcome::feature, FeatureOutcome::fidelity)
                .containsExactly(tuple("colour over life", ExportFidelity.APPROXIMATED));
    }

    @Test
    void aSlowStreamFillsItsShapeAndKeepsItsRate() {
        LoweredProject lowered = lower(TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 20")
                .shape("type: 'Ring', radius: 2")
                .initial("lifetime", "10"));
        List<ParticleState> seen = after(300, lowered, 0);

        assertThat(seen)
                .hasSizeBetween(99, 101)
                .allSatisfy(particle -> assertThat(particle.radius()).isCloseTo(2, within(1e-3)));
        assertThat(seen.stream().map(ParticleState::position).distinct()).hasSizeGreaterThan(70);
    }

    @Test
    void particlesStillFlyStraightOutOfASphere() {
        LoweredProject lowered = lower(TestProject.singleEmitter()
                .burst(50)
                .shape("type: 'RandomSphere', radius: 2, fill: 'Surface'")
                .initial("linearVelocity", "{type: 'AlongNormal', speed: {type: 'Constant', value: -2}}"));

        assertThat(after(60, lowered, 0))
                .hasSize(50)
                .allSatisfy(particle -> assertThat(particle.position().length()).isLessThan(0.05f));
    }

    @Test
    void aFlatSwirlKeepsItsRadiusAndItsSpeed() {
        LoweredProject lowered = lower(TestProject.singleEmitter()
                .burst(50)
                .shape("type: 'Ring', radius: 3")
                .force("type: 'Revolve', speed: 0.5"));

        assertThat(after(1200, lowered, 0)).hasSize(50).allSatisfy(particle -> {
            assertThat(particle.radius()).isCloseTo(3, within(0.05));
            assertThat(particle.velocity().length()).isCloseTo(1.5f, within(0.03f));
        });
    }

    @Test
    void aBounceBecomesAPath() {
        TestProject.EmitterBuilder draft = thrown().initial("lifetime", "3")
                .force("type: 'Directional', direction: [0, -1, 0], strength: 9.81")
                .collider("type: 'Plane'");
        LoweredProject lowered = lower(draft);

        for (int step : new int[] {40, 110, 170}) {
            ParticleState expected = ParticleState.only(draft.after(step));
            ParticleState.assertNear(
                    after(step, lowered, 0).getFirst().position(), expected.x(), expected.y(), expected.z(), 0.05);
        }
    }

    @Test
    void aDeathStartsEveryCohortOfItsSubEmitterWhereItHappensAndReservesNoMemory() {
        TestProject rig = new TestProject();
        TestProject.EmitterBuilder rocket = rig.emitter(0)
                .initial("linearVelocity", "[0, 10, 0]")
                .initial("lifetime", "1")
                .with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}");
        rig.emitter(1)
                .burst(40)
                .initial("lifetime", "{type: 'Random', minimum: 1, maximum: 2}")
                .visual("type: 'DimOut'")
                .launched(null);
        LoweredProject lowered = lower(rocket);

        assertThat(Collections.frequency(lowered.origins().values(), 1)).isGreaterThan(1);
        assertThat(after(70, lowered, 1))
                .hasSize(40)
                .allSatisfy(star -> ParticleState.assertNear(star.position(), 0, 10, 0, 0.2));
        assertThat(lowered.project().assets().particleSpawners())
                .allMatch(spawner -> spawner.value().maximumParticleLifetime() == 0);
        assertThat(lowered.project().assets().emissionPatterns())
                .noneMatch(pattern -> pattern.value() instanceof SingleBurst);
    }

    @Test
    void theMissilesOfOneSalvoFlyDifferentPaths() {
        LoweredProject lowered = lower(TestProject.singleEmitter()
                .emits("type: 'FixedBurst', count: 1, burstCount: 3, interval: 0.1")
                .shape("type: 'RandomSphere', radius: 3")
                .initial("lifetime", "1")
                .force("type: 'CurlNoise', strength: 20")
                .launched("timeRange: {duration: 2, loop: true}"));

        assertThat(Fixtures.run(Fixtures.playing(reread(lowered)), 30)
                        .contents()
                        .particlesByEmitter()
                        .values())
                .containsExactly(1, 1, 1);
    }

    @Test
    void aConfettiEmitterBesideAMoteOneIsKeptAndItsTriggerIsRewritten() {
        TestProject rig = new TestProject();
        TestProject.EmitterBuilder kept = rig.emitter(0)
                .initial("lifetime", "0.5")
                .with("dialect: 'confetti', spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId:"
                        + " 1}}");
        rig.emitter(1).burst(5).shape("type: 'Torus'").launched(null);
        LoweredProject lowered = lower(kept);

        assertThat(after(10, lowered, 0)).isEqualTo(ParticleState.of(kept.after(10)));
        assertThat(after(40, lowered, 1)).hasSize(5);
        assertThat(lowered.losses())
                .anyMatch(loss ->
                        loss.emitter().equals("emitter 0") && loss.note().contains("random numbers change"));
    }

    @Test
    void aShortGustInALoopKeepsItsTimeAndALongOneIsNoCleanExport() {
        DoubleFunction<LoweredProject> gust = fraction -> lower(TestProject.singleEmitter()
                .emits(
                        "type: 'RateCurve', rate: 600, curve: {keys: [{time: 0, value: 1, interpolation: 'Constant'}, {time: "
                                + fraction + ", value: 0}]}")
                .initial("lifetime", "0.5")
                .launched("timeRange: {duration: 2, loop: true}"));
        LoweredProject brief = gust.apply(0.1);

        assertThat(after(100, brief, 0)).isEmpty();
        assertThat(after(140, brief, 0)).hasSizeBetween(115, 125);
        assertThat(gust.apply(0.3).losses()).anyMatch(loss -> loss.fidelity() == ExportFidelity.VISIBLY_WRONG);
    }

    @Test
    void aDroppedFeatureIsListedWithItsEmitter() {
        assertThat(lower(TestProject.singleEmitter().burst(3).force("type: 'Flocking'"))
                        .losses())
                .extracting(FeatureOutcome::emitter, FeatureOutcome::feature, FeatureOutcome::fidelity)
                .containsExactly(tuple("emitter 0", "flocking", ExportFidelity.DROPPED));
    }

    @Test
    void oneChangedValueIsOneChangedLineInAnyLocale() {
        DoubleFunction<List<String>> lines = strength -> text(lower(thrown().shape("type: 'Torus'")
                        .visual("type: 'ColorOverLife'")
                        .force("type: 'Directional', strength: " + strength)))
                .lines()
                .toList();
        List<String> before = lines.apply(2.5);
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            List<String> after = lines.apply(3.5);

            assertThat(after).hasSameSizeAs(before);
            assertThat(IntStream.range(0, before.size())
                            .filter(i -> !before.get(i).equals(after.get(i)))
                            .mapToObj(after::get))
                    .singleElement()
                    .asString()
                    .contains("3.5");
        } finally {
            Locale.setDefault(usual);
        }
    }

    static TestProject.EmitterBuilder thrown() {
        return TestProject.singleEmitter().initial("linearVelocity", THROWN).initial("lifetime", "5");
    }

    static LoweredProject lower(TestProject.EmitterBuilder draft) {
        return ConfettiLowering.toConfetti(
                SCHEMA, draft.owner().project(), draft.owner().assets());
    }

    static List<ParticleState> after(int steps, LoweredProject lowered, int origin) {
        return seen(Fixtures.run(Fixtures.playing(reread(lowered)), steps), lowered, origin);
    }

    static List<ParticleState> seen(Simulation simulation, LoweredProject lowered, int origin) {
        return simulation.contents().particlesByEmitter().keySet().stream()
                .filter(id -> lowered.origins().getOrDefault(id, id) == origin)
                .flatMap(id -> ParticleState.of(simulation, id).stream())
                .toList();
    }

    static List<ParticleState> inOrder(List<ParticleState> seen) {
        return seen.stream().sorted(Comparator.comparingLong(ParticleState::id)).toList();
    }

    static double[] numbers(List<ParticleState> seen) {
        return seen.stream()
                .flatMapToDouble(one -> DoubleStream.of(
                        one.x(),
                        one.y(),
                        one.z(),
                        one.scale().x(),
                        one.scale().y(),
                        one.scale().z(),
                        one.color().r(),
                        one.color().g(),
                        one.color().b(),
                        one.color().a(),
                        Math.sin(Math.toRadians(one.roll())),
                        Math.cos(Math.toRadians(one.roll()))))
                .toArray();
    }
}
