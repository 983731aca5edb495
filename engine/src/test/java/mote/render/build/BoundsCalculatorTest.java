package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestGame;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundsCalculatorTest {
    private static final String WIDE = "{keys: [{value: 30}, {time: 1, value: 30}]}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "space: 'World'",
                "space: 'Local'",
                "trailConfiguration: {maximumSegmentCount: 3, pathConfiguration: {widthCurve: " + WIDE + "}}",
                "trailConfiguration: {maximumSegmentCount: 3, pathConfiguration: {smoothing: 8}}",
                "trailConfiguration: {blade: {}, pathConfiguration: {smoothing: 8, widthCurve: " + WIDE + "}}",
                "renderConfiguration: {renderType: 'Strip', configurationData: {smoothing: 8}}",
                "renderConfiguration: {renderType: 'Beam', configurationData: {end: [0, 40, 0]}}",
                "renderConfiguration: {renderType: 'Beam', configurationData: {end: [0, 0.1, 0], taper: " + WIDE + "}}"
            })
    void boundsHoldAllThatIsDrawnBetweenSteps(String settings) {
        TestProject rig = TestProject.singleEmitter()
                .burst(4)
                .initial("linearVelocity", "{type: 'Random', minimum: [60, -90, -90], maximum: [120, 90, 90]}")
                .with(settings)
                .owner();
        Simulation simulation = rig.idle();
        EffectInstance effect = simulation.play(0, 0);
        effect.settings.destination.scaleTo(3, 3, 3);
        simulation.keepPreviousStep();
        ElementListBuilder builder = new ElementListBuilder(Fixtures.run(simulation, 10));

        ElementList list = new ElementList();
        for (float lag : new float[] {0, 0.5f, 0.99f}) {
            effect.seek((10 - lag) / 60.0);
            BoundingBox box = builder.boundsOf(effect);
            assertThat(box.isEmpty()).isFalse();
            builder.fill(list, Viewpoint.CONFETTI, _ -> true);
            assertThat(list.runs()).isNotEmpty();
            for (int at = 0; at < list.size(); at += Element.STRIDE) {
                assertInside(list.array(), at, 0, box.min().x(), box.max().x());
                assertInside(list.array(), at, 1, box.min().y(), box.max().y());
                assertInside(list.array(), at, 2, box.min().z(), box.max().z());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void boundsDoNotDependOnThoseThatWereFoundBefore(String dialect) {
        Simulation simulation = TestGame.spray(dialect)
                .initial("lifetime", "0.2")
                .with("trailConfiguration: {}")
                .owner()
                .idle();
        List<EffectInstance> effects =
                Stream.generate(() -> simulation.play(0, 0)).limit(6).toList();
        ElementListBuilder builder = new ElementListBuilder(simulation);
        Random random = new Random(1);
        for (int change = 0; change < 400; change++) {
            EffectInstance changed = effects.get(random.nextInt(effects.size()));
            float value = random.nextFloat(0.5f, 2);
            switch (random.nextInt(12)) {
                case 0 -> changed.kill();
                case 1, 2 -> changed.restart();
                case 3 -> changed.seek(value / 10);
                case 4 -> changed.settings.destination.moveTo(10 * value, 0, 0);
                case 5 -> changed.settings.destination.scaleTo(-value, 1, 1);
                case 6, 7 -> simulation.advance(0, 1);
                default -> simulation.advance(value / 60, 1);
            }
            for (EffectInstance effect : effects) {
                assertThat(corners(builder.boundsOf(effect)))
                        .isEqualTo(corners(new ElementListBuilder(simulation).boundsOf(effect)));
            }
        }
    }

    private static List<Vec3> corners(BoundingBox box) {
        return List.of(box.min(), box.max());
    }

    /** A blade keeps its tip as it widens. Anything else may reach half its width in any direction. */
    private static void assertInside(float[] floats, int at, int axis, float min, float max) {
        float width = floats[at + Element.SIZE];
        float edge = floats[at + Element.DIRECTION + axis];
        boolean isBlade = ((int) floats[at + Element.TAG] & Element.BLADE) != 0;
        float side = floats[at + axis] + (isBlade ? edge : width) / 2;
        assertThat(List.of(side, side - width * (isBlade ? edge : 1)))
                .allMatch(place -> place >= min - 1e-4 && place <= max + 1e-4);
    }
}
