package mote.interop.confetti;

import static mote.interop.confetti.ConfettiLoweringTest.after;
import static mote.interop.confetti.ConfettiLoweringTest.numbers;
import static mote.interop.confetti.ConfettiLoweringTest.seen;
import static mote.interop.confetti.ConfettiLoweringTest.thrown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import mote.base.problem.TargetRuntime;
import mote.interop.confetti.asset.BlendConversion;
import mote.interop.confetti.asset.GeneratedImage;
import mote.interop.confetti.asset.SourceImageFrame;
import mote.interop.confetti.report.ExportFidelity;
import mote.interop.confetti.report.FeatureOutcome;
import mote.interop.export.PreparedExport;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.BlendMode;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.spi.Rgba;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Phases, nested effects, hue shifts and parameters, as exports have them. */
class PhaseExportTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final String EFFECT = "particleEffectDescriptors/0/";
    private static final String PLACED = "keys: [{position: [3, 1, -2], rotation: [20, 50, 70], scale: 2}]";
    private static final String FADE =
            "type: 'OpacityOverLife', curve: {keys: [{time: 0, value: 0, interpolation: 'Linear'},"
                    + " {time: 0.5, value: 1, interpolation: 'Linear'}, {time: 1, value: 0}]}";

    @ParameterizedTest
    @ValueSource(strings = {"startOn: 'Stop'", "startOn: 'Trigger', trigger: 'hit'"})
    void whatWaitsForTheGameIsLeftOutOfConfettiAndKeptForMote(String phase) {
        TestProject rig = new TestProject().image(RgbaImage.WHITE).asset(AssetLibrary.SPRITE_SHEETS, "imageId: 0");
        rig.emitter(0);
        rig.emitter(1)
                .launched("timeRange: {" + phase + "}")
                .with("renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0}}");
        LoweredProject lowered = ConfettiLowering.toConfetti(SCHEMA, rig.project(), rig.assets());

        assertThat(lowered.origins().values()).contains(0).doesNotContain(1);
        assertThat(lowered.losses())
                .filteredOn(loss -> loss.fidelity() == ExportFidelity.DROPPED)
                .singleElement()
                .satisfies(loss -> assertThat(loss.address().last()).isEqualTo("startOn"));
        assertThat(PreparedExport.of(SCHEMA, TargetRuntime.MOTE, rig.project(), rig.assets())
                        .project())
                .isEqualTo(rig.project());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type: 'ConstantRate', rate: 60",
                "type: 'SingleBurst', count: 5",
                "type: 'PeriodicBurst', count: 4, interval: 0.7",
                "type: 'FixedBurst', count: 4, burstCount: 4, interval: 0.7",
                "type: 'BurstList', bursts: [{time: 0, count: 4}, {time: 2.2, count: 7}]",
                "type: 'RateCurve', rate: 60, curve: {keys: [{time: 0, value: 0}, {time: 1, value: 0.5}]}"
            })
    void anEmitterGoesOnUntilStopped(String pattern) {
        assertCountsMatch(TestProject.singleEmitter()
                .emits(pattern)
                .initial("lifetime", "1")
                .launched("timeRange: {duration: 1, untilStopped: true}")
                .owner()
                .project());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            type: 'ConstantRate', rate: 60                 | 1      | loop: true
            type: 'ConstantRate', rate: 60                 | 1      | duration: 1, untilStopped: true
            type: 'PeriodicBurst', count: 4, interval: 0.7 | 1      | duration: 9
            type: 'SingleBurst', count: 4                  | 100000 | duration: 1
            type: 'SingleBurst', count: 4                  | 1      | spawnTime: 3
            type: 'SingleBurst', count: 4                  | 1      | duration: 1, loop: true, startOn: 'Stop'
            """)
    void aNestedEffectStopsOnTime(String pattern, String lifetime, String timing) {
        assertCountsMatch(nested(
                TestProject.singleEmitter()
                        .emits(pattern)
                        .initial("lifetime", lifetime)
                        .launched("timeRange: {" + timing + "}"),
                "delay: 0.25, duration: 2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"delay: 0", "duration: 3"})
    void aHeldParticleFadesInWaitsAndFadesOutOnlyAfterAStop(String nesting) {
        Project project = nested(
                TestProject.singleEmitter()
                        .initial("lifetime", "2")
                        .visual(FADE)
                        .with("holdUntilStopped: 0.5"),
                nesting);
        Simulation authored = Fixtures.playing(project);
        LoweredProject lowered = lower(project);
        Simulation exported = Fixtures.playing(Exports.reread(lowered));

        for (int steps : new int[] {30, 90, 90, 60, 900}) {
            assertThat(numbers(seen(Fixtures.run(exported, steps), lowered, 0)))
                    .containsExactly(numbers(ParticleState.of(Fixtures.run(authored, steps))), within(0.05));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type: 'Directional', direction: [0, -1, 0], strength: 9",
                "type: 'Directional', direction: [0, -1, 0], strength: 9, relativeTo: 'Effect'",
                "type: 'Directional', direction: [0, -1, 0], strength: 9, relativeTo: 'World'",
                "type: 'Drag', strength: 2, wind: [3, 0, 1]",
                "type: 'Vortex', spatialInfluence: {origin: [-3, 2, 0], radius: 30, falloff: 'Linear'}",
                "type: 'Attraction', spatialInfluence: {origin: [1, 2, 0], radius: 30, falloff: 'Linear'}",
                "type: 'ShockWave', spatialInfluence: {origin: [1, 2, 0], radius: 30}",
                "type: 'Attraction', spatialInfluence: {origin: [1, 2, 0], radius: 30}, relativeTo: 'World'"
            })
    void aForceInANestedEffectNeedsNoPath(String force) {
        Project project = nested(thrown().force(force), PLACED);

        assertPositionsMatch(project, 0, 0.01);
        assertThat(lower(project).project().assets().motionBehaviors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aColliderInANestedEffectIsWhereItWas(boolean tied) {
        assertPositionsMatch(
                nested(
                        thrown().initial("lifetime", "2")
                                .initial("position", "[0, 1, 0]")
                                .initial("linearVelocity", "[-1, -2, 0]")
                                .collider("type: 'Plane', tieToWorld: " + tied),
                        PLACED),
                0,
                0.1);
    }

    @Test
    void aSubEmitterRotatesAndScalesWithItsNestedEffect() {
        TestProject rig = new TestProject();
        TestProject.EmitterBuilder parent = rig.emitter(0)
                .initial("lifetime", "0.2")
                .with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}");
        rig.emitter(1)
                .initial("linearVelocity", "[1, 0, 0]")
                .initial("lifetime", "5")
                .launched(null);

        assertPositionsMatch(nested(parent, PLACED), 1, 0.15);
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 0.5, 1", "true, 1, 0.5, 0"})
    void aBoundHueShiftIsBakedIntoColours(boolean keepHue, float red, float green, float blue) {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .initial("color", "[1, 0.5, 0, 1]")
                .with("shading: {keepHue: " + keepHue + "}");
        emitter.owner().root("parameters: [{type: 'Number', name: 'hue', value: 180}]");
        LoweredProject lowered = lower(Fixtures.with(
                emitter.owner().project(), EFFECT + "bindings", "[{property: 'hueShift', parameter: 'hue'}]"));

        assertThat(after(5, lowered, 0).getFirst().color()).isEqualTo(new Rgba(red, green, blue, 1));
    }

    @Test
    void aHueShiftIsBakedIntoTextures() {
        RgbaImage red = new RgbaImage(1, 1, 4, new byte[] {-1, 0, 0, -1});
        RgbaImage turned = new GeneratedImage.Converted(
                        SourceImageFrame.of(red, null, null),
                        BlendConversion.of(new TestProject().project(), BlendMode.ALPHA, 120))
                .pixels(1, 1);

        assertThat(IntStream.range(0, 4).map(channel -> turned.channel(0, 0, channel)))
                .containsExactly(0, 255, 0, 255);
    }

    @Test
    void theHueShiftOfAConfettiEmitterIsDropped() {
        LoweredProject lowered = lower(Fixtures.with(
                TestProject.singleEmitter().dialect("confetti").owner().project(), EFFECT + "hueShift", "90"));

        assertThat(lowered.losses())
                .extracting(FeatureOutcome::feature, FeatureOutcome::fidelity)
                .containsExactly(tuple("hue shift", ExportFidelity.DROPPED));
        assertThat(lowered.project()
                        .assets()
                        .particleEffectDescriptors()
                        .getFirst()
                        .value()
                        .hueShift())
                .isZero();
    }

    @Test
    void gradientsCurvesAndRemappedNumbersAreExportedAtTheirDefaults() {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .initial("lifetime", "5")
                .initial("scale", "[1, 1, 1]")
                .visual("type: 'ColorOverLife', bindings: [{property: 'gradient', parameter: 'colors'}]")
                .visual("type: 'SizeOverLife', bindings: [{property: 'curve', parameter: 'size'}]")
                .emits(
                        "type: 'SingleBurst', count: 1, bindings: [{property: 'count', parameter: 'power', remap: {keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 12}]}}]");
        emitter.owner()
                .root(
                        "parameters: [{type: 'Gradient', name: 'colors', value: {colors: [{time: 0, color: [0, 1, 0]}], alphas: [{time: 0, alpha: 1}]}},"
                                + " {type: 'Curve', name: 'size', value: {keys: [{time: 0, value: 3}]}}, {type: 'Number', name: 'power', value: 5, range: {maximum: 20}}]");
        Project project = emitter.owner().project();

        assertThat(after(30, lower(project), 0)).hasSize(3).allSatisfy(particle -> {
            assertThat(particle.color()).isEqualTo(new Rgba(0, 1, 0, 1));
            assertThat(particle.scale().x()).isCloseTo(3, within(1e-3f));
        });
        assertThat(PreparedExport.of(SCHEMA, TargetRuntime.MOTE, project, LoadedAssets.NONE)
                        .project())
                .isEqualTo(project);
    }

    /** A stream may be a step early or late at each end of a particle's life. */
    private static void assertCountsMatch(Project project) {
        LoweredProject lowered = lower(project);
        Simulation authored = Fixtures.playing(project);
        Simulation exported = Fixtures.playing(Exports.reread(lowered));
        for (int steps : new int[] {5, 33, 40, 40, 35, 35, 45, 400}) {
            int wanted = Fixtures.run(authored, steps).particleCount();
            assertThat(seen(Fixtures.run(exported, steps), lowered, 0).size())
                    .as("step %d", authored.steps())
                    .isCloseTo(wanted, within(2));
        }
    }

    private static void assertPositionsMatch(Project project, int emitter, double metres) {
        ParticleState wanted = ParticleState.of(Fixtures.run(Fixtures.playing(project), 80), emitter)
                .getFirst();
        ParticleState.assertNear(
                after(80, lower(project), emitter).getFirst().position(), wanted.x(), wanted.y(), wanted.z(), metres);
    }

    /** Returns a project whose effect 0 has the emitter's effect nested in it. */
    private static Project nested(TestProject.EmitterBuilder emitter, String keys) {
        Project flat = emitter.owner().project();
        Project outer = Fixtures.project(
                "{assets: {particleEffectDescriptors: [{id: 0, innerEffects: [{effectId: 1, " + keys + "}]}]}}");
        List<Asset<Effect>> effects = List.of(
                outer.assets().particleEffectDescriptors().getFirst(),
                Asset.of(
                        1,
                        "",
                        flat.assets().particleEffectDescriptors().getFirst().value()));
        return RecordCopies.with(flat, "assets", RecordCopies.with(flat.assets(), AssetLibrary.EFFECTS, effects));
    }

    private static LoweredProject lower(Project project) {
        return ConfettiLowering.toConfetti(SCHEMA, project, LoadedAssets.NONE);
    }
}
