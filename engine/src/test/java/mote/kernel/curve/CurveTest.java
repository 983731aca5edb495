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
import mote.testing.Rig;
import mote.testing.Sample;
import mote.testing.Seen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurveTest {
    private static final String RAMP = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}";

    @Test
    void keysAreJoinedAsTheyAsk() {
        List<Curve.Point> keys = curve("{keys: [{time: 0.2, value: 1, interpolation: 'Constant'}, {time: 0.4, value: 3,"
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
    void handlesHaveSlopeAndReach() {
        // Control points (0, 0), (0.8, 1.6), (1, 0), (1, 0): halfway along the parameter is (0.8, 0.6).
        List<Curve.Point> keys = curve("{keys: [{time: 0, outSlope: 2, outWeight: 0.8}, {time: 1, inWeight: 0}]}")
                .keys();

        assertThat(Curve.valueAt(keys, 0.8f)).isCloseTo(0.6f, within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({"30, 0.4", "60, 2", "240, 40"})
    void aCurveOverLifeIsTheSameAtAnyLifetimeAndStep(int stepsPerSecond, float lifetime) {
        Rig.Draft emitter = Rig.lone()
                .born("lifetime", "" + lifetime)
                .born("scale", "[2, 2, 2]")
                .visual("type: 'SizeOverLife', curve: " + RAMP);
        emitter.rig().root("stepsPerSecond: " + stepsPerSecond);

        Seen.assertNear(
                Seen.only(emitter.after(Math.round(stepsPerSecond * lifetime / 4)))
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

        assertThat(Seen.only(Rig.lone()
                                .born("lifetime", "1")
                                .visual(peak.formatted(2))
                                .after(30))
                        .color()
                        .a())
                .isZero();
        assertThat(Seen.only(Rig.lone()
                                .born("lifetime", "1")
                                .visual(peak.formatted(3))
                                .after(30))
                        .color()
                        .a())
                .isCloseTo(1, within(1e-4f));
    }

    @Test
    void eachParticleKeepsItsPlaceBetweenTwoCurves() {
        Simulation simulation = Rig.lone()
                .burst(4000)
                .visual("type: 'OpacityOverLife', curve: {keys: [{value: 0.2}], otherKeys: [{value: 0.8}]}")
                .after(1);
        double[] first = Seen.of(simulation).stream()
                .mapToDouble(seen -> seen.color().a())
                .toArray();

        assertThat(Seen.of(Fixtures.run(simulation, 20)).stream()
                        .mapToDouble(seen -> seen.color().a())
                        .toArray())
                .isEqualTo(first);
        assertThat(Sample.of(first).mean()).isCloseTo(0.5, within(0.01));
        assertThat(Sample.of(first).deviation()).isCloseTo(0.6 / Math.sqrt(12), within(0.01));
    }

    @Test
    void behavioursMultiply() {
        Seen seen = Seen.only(Rig.lone()
                .born("lifetime", "1")
                .born("color", "[1, 0.5, 1, 0.8]")
                .born("linearVelocity", "[5, 0, 0]")
                .born("scale", "[1, 1, 1]")
                .visual("type: 'ColorOverLife', gradient: {colors: [{time: 1, color: [0, 2, 1]}, {time: 0, color: [8,"
                        + " 0, 1]}], alphas: [{time: 0.25}, {time: 0.75, alpha: 0}]}")
                .visual("type: 'ColorShift', colors: [[0.5, 1, 1, 1]]")
                .visual("type: 'FadeOut', duration: {value: 1}")
                .visual("type: 'ColorBySpeed', fast: 20, gradient: {colors: [{time: 0, color: [1, 1, 0]}, {time: 1}],"
                        + " alphas: []}")
                .visual("type: 'SizeBySpeed', slow: 4, fast: 6, curve: " + RAMP)
                .visual("type: 'StretchOverLife', height: " + RAMP)
                .after(30));

        assertThat(AttributeTypes.COLOR.pack(seen.color()))
                .containsExactly(new float[] {2, 0.5f, 0.25f, 0.2f}, within(1e-3f));
        Seen.assertNear(seen.scale(), 0.5, 0.25, 0.5, 1e-3);
    }

    @Test
    void curvesDriveSpeedSpinAndForce() {
        Seen seen = Seen.only(Rig.lone()
                .born("lifetime", "2")
                .born("linearVelocity", "[4, 0, 0]")
                .born("angularVelocity", "[0, 0, 2]")
                .force("type: 'Directional', direction: [0, 1, 0], strength: 8, strengthOverLife: " + RAMP)
                .with("speedOverLife: " + RAMP + ", spinOverLife: " + RAMP)
                .after(60));

        // The integral of t/2 over the first second is 1/4.
        assertThat(seen.x()).isCloseTo(1, within(0.02));
        assertThat(seen.roll()).isCloseTo(Math.toDegrees(0.5), within(0.6));
        assertThat(seen.velocity().y()).isCloseTo(2, within(0.04f));
    }

    @Test
    void curvesDriveRateAndInitialValuesOverTheEmittersLife() {
        List<Seen> seen = Seen.of(Rig.lone()
                .launched("timeRange: {duration: 2}")
                .emits("type: 'RateCurve', rate: 1000, curve: " + RAMP)
                .born("position", "{type: 'OverEmitterLife', to: [1, 0, 0], curve: " + RAMP + "}")
                .born(
                        "color",
                        "{type: 'FromGradient', pick: 'OverEmitterLife', gradient: {colors: [{time: 0, color: [0, 0,"
                                + " 0]}, {time: 1}]}}")
                .after(150));

        assertThat(seen.size()).isCloseTo(1000, within(1));
        assertThat(seen.stream().filter(particle -> particle.x() < 0.5).count()).isCloseTo(250, within(2L));
        assertThat(seen)
                .allSatisfy(
                        particle -> assertThat(particle.color().g()).isCloseTo((float) particle.x(), within(1e-4f)));
    }

    @Test
    void onlyAChangedTableIsBakedAgain() {
        Rig rig = new Rig();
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
        long before = tableCache.bakes();
        Simulation simulation = new Simulation(project, LoadedAssets.NONE, WorkerPool.SOLO, tableCache);
        simulation.play(0, 0);
        Fixtures.run(simulation, 3);
        return tableCache.bakes() - before;
    }

    private static Curve curve(String terse) {
        return (Curve) new DefaultValues(ModuleCatalog.builtIn()).parse(terse, ValueType.Struct.of(Curve.class));
    }
}
