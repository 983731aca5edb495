package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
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
            BoundingBox box = builder.boundsOf(effect).orElseThrow();
            builder.fill(list, Viewpoint.CONFETTI, _ -> true);
            assertThat(list.runs()).isNotEmpty();
            for (int at = 0; at < list.size(); at += Element.STRIDE) {
                assertInside(list.array(), at, 0, box.min().x(), box.max().x());
                assertInside(list.array(), at, 1, box.min().y(), box.max().y());
                assertInside(list.array(), at, 2, box.min().z(), box.max().z());
            }
        }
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
