package mote.kernel.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mote.base.cache.TableCache;
import mote.base.math.AttributeTypes;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.format.DefaultValues;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.Statistics;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurveTest {
    private static final String RAMP = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}";

    @Test
    void keysAreInterpolatedAsSpecified() {
        List<Curve.Key> keys = curve("{keys: [{time: 0.2, value: 1, interpolation: 'Constant'}, {time: 0.4, value: 3,"
                        + " interpolation: 'Linear'}, {time: 0.6, value: 5}, {time: 1, value: 6}]}")
                .keys();

        assertThat(Curve.valueAt(keys, 0)).isEqualTo(1);
        assertThat(Curve.valueAt(keys, 0.39f)).isEqualTo(1);
        assertThat(Curve.valueAt(keys, 0.45f)).isCloseTo(3.5f, within(1e-5f));
        // Flat handles a third long make the smoothstep, 3t² − 2t³.
        assertThat(Curve.valueAt(keys, 0.7f)).isCloseTo(5.15625f, within(1e-5f));
        assertThat(Curve.valueAt(keys, 2)).isEqualTo(6);
    }

    @Test
    void handlesHaveSlopeAndWeight() {
        // Control points (0, 0), (0.8, 1.6), (1, 0), (1, 0): halfway along the parameter is (0.8, 0.6).
        List<Curve.Key> keys = curve("{keys: [{time: 0, outSlope: 2, outWeight: 0.8}, {time: 1, inWeight: 0}]}")
                .keys();

        assertThat(Curve.valueAt(keys, 0.8f)).isCloseTo(0.6f, within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({"30, 0.4", "60, 2", "240, 40"})
    void aCurveOverLifeIsTheSameAtAnyLifetimeAndStep(int stepsPerSecond, float lifetime) {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .initial("lifetime", "" + lifetime)
                .initial("scale", "[2, 2, 2]")
                .visual("type: 'SizeOverLife', curve: " + RAMP);
        emitter.owner().root("stepsPerSecond: " + stepsPerSecond);

        ParticleState.assertNear(
                ParticleState.only(emitter.after(Math.round(stepsPerSecond * lifetime / 4)))
                        .scale(),
                0.5,
                0.5,
                0.5,
                1e-3);
    }

    @Test
    void resolutionIsHowManySamplesThereAre() {
        String peak =
                "type: 'OpacityOverLife', curve: {resolution: %d, keys: [{time: 0}, {time: 0.5, value: 1}, {time: 1}]}";

        assertThat(ParticleState.only(TestProject.singleEmitter()
                                .initial("lifetime", "1")
                                .visual(peak.formatted(2))
                                .after(30))
                        .color()
                        .a())
                .isZero();
        assertThat(ParticleState.only(TestProject.singleEmitter()
                                .initial("lifetime", "1")
                                .visual(peak.formatted(3))
                                .after(30))
                        .color()
                        .a())
                .isCloseTo(1, within(1e-4f));
    }

    @Test
    void eachParticleKeepsItsBlendOfTwoCurves() {
        Simulation simulation = TestProject.singleEmitter()
                .burst(4000)
                .visual("type: 'OpacityOverLife', curve: {keys: [{value: 0.2}], otherKeys: [{value: 0.8}]}")
                .after(1);
        double[] first = ParticleState.of(simulation).stream()
                .mapToDouble(observed -> observed.color().a())
                .toArray();

        assertThat(ParticleState.of(Fixtures.run(simulation, 20)).stream()
                        .mapToDouble(state -> state.color().a())
                        .toArray())
                .isEqualTo(first);
        assertThat(Statistics.of(first).mean()).isCloseTo(0.5, within(0.01));
        assertThat(Statistics.of(first).deviation()).isCloseTo(0.6 / Math.sqrt(12), within(0.01));
    }

    @Test
    void behavioursMultiply() {
        ParticleState observed = ParticleState.only(TestProject.singleEmitter()
                .initial("lifetime", "1")
                .initial("color", "[1, 0.5, 1, 0.8]")
                .initial("linearVelocity", "[5, 0, 0]")
                .initial("scale", "[1, 1, 1]")
                .visual("type: 'ColorOverLife', gradient: {colors: [{time: 1, color: [0, 2, 1]}, {time: 0, color: [8,"
                        + " 0, 1]}], alphas: [{time: 0.25}, {time: 0.75, alpha: 0}]}")
                .visual("type: 'ColorShift', colors: [[0.5, 1, 1, 1]]")
                .visual("type: 'FadeOut', duration: {value: 1}")
                .visual("type: 'ColorBySpeed', fast: 20, gradient: {colors: [{time: 0, color: [1, 1, 0]}, {time: 1}],"
                        + " alphas: []}")
                .visual("type: 'SizeBySpeed', slow: 4, fast: 6, curve: " + RAMP)
                .visual("type: 'StretchOverLife', height: " + RAMP)
                .after(30));

        assertThat(AttributeTypes.COLOR.pack(observed.color()))
                .containsExactly(new float[] {2, 0.5f, 0.25f, 0.2f}, within(1e-3f));
        ParticleState.assertNear(observed.scale(), 0.5, 0.25, 0.5, 1e-3);
    }

    @Test
    void curvesDriveSpeedSpinAndForce() {
        ParticleState observed = ParticleState.only(TestProject.singleEmitter()
                .initial("lifetime", "2")
                .initial("linearVelocity", "[4, 0, 0]")
                .initial("angularVelocity", "[0, 0, 2]")
                .force("type: 'Directional', direction: [0, 1, 0], strength: 8, strengthOverLife: " + RAMP)
                .with("speedOverLife: " + RAMP + ", spinOverLife: " + RAMP)
                .after(60));

        // The integral of t/2 over the first second is 1/4.
        assertThat(observed.x()).isCloseTo(1, within(0.02));
        assertThat(observed.roll()).isCloseTo(Math.toDegrees(0.5), within(0.6));
        assertThat(observed.velocity().y()).isCloseTo(2, within(0.04f));
    }

    @Test
    void curvesDriveRateAndInitialValuesOverTheEmittersLife() {
        List<ParticleState> observed = ParticleState.of(TestProject.singleEmitter()
                .launched("timeRange: {duration: 2}")
                .emits("type: 'RateCurve', rate: 1000, curve: " + RAMP)
                .initial("position", "{type: 'OverEmitterLife', to: [1, 0, 0], curve: " + RAMP + "}")
                .initial(
                        "color",
                        "{type: 'FromGradient', pick: 'OverEmitterLife', gradient: {colors: [{time: 0, color: [0, 0,"
                                + " 0]}, {time: 1}]}}")
                .after(150));

        assertThat(observed.size()).isCloseTo(1000, within(1));
        assertThat(observed.stream().filter(particle -> particle.x() < 0.5).count())
                .isCloseTo(250, within(2L));
        assertThat(observed)
                .allSatisfy(
                        particle -> assertThat(particle.color().g()).isCloseTo((float) particle.x(), within(1e-4f)));
    }

    @Test
    void onlyAChangedTableIsBakedAgain() {
        TestProject rig = new TestProject();
        rig.emitter(0)
                .visual("type: 'ColorOverLife'")
                .visual("type: 'SizeOverLife', curve: " + RAMP)
                .force("type: 'Drag'");
        rig.emitter(1)
                .visual("type: 'ColorOverLife', gradient: {alphas: []}")
                .visual("type: 'OpacityOverLife', curve: " + RAMP);
        Project project = rig.project();
        TableCache tableCache = new TableCache();

        assertThat(bakesFor(project, tableCache))
                .as("two gradients, and one curve that two emitters share")
                .isEqualTo(3);
        assertThat(bakesFor(rig.project(), tableCache))
                .as("an equal project made afresh")
                .isZero();
        assertThat(bakesFor(Fixtures.with(project, "visualBehaviors/1/curve", RAMP), tableCache))
                .as("an equal curve")
                .isZero();
        assertThat(bakesFor(Fixtures.with(project, "forceFields/0/strength", "3"), tableCache))
                .as("another drag")
                .isZero();
        assertThat(bakesFor(
                        Fixtures.with(project, "particleSpawners/0/lifetimeAttributeGenerator/value", "3"), tableCache))
                .as("another lifetime")
                .isZero();
        assertThat(bakesFor(
                        Fixtures.with(project, "visualBehaviors/0/gradient/colors/0/color", "[1, 0, 0]"), tableCache))
                .as("one changed gradient")
                .isEqualTo(1);
        assertThat(tableCache.size()).as("the old gradient's table is evicted").isEqualTo(3);
    }

    private static long bakesFor(Project project, TableCache tableCache) {
        long before = tableCache.bakeCount();
        Simulation simulation = new Simulation(project, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED, tableCache);
        simulation.play(0, 0);
        Fixtures.run(simulation, 3);
        return tableCache.bakeCount() - before;
    }

    private static Curve curve(String terse) {
        return (Curve) new DefaultValues(ModuleCatalog.builtIn()).parse(terse, ValueType.Struct.of(Curve.class));
    }
}
