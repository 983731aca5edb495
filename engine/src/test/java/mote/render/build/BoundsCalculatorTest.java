package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;

import mote.render.drawlist.DrawList;
import mote.render.drawlist.Primitive;
import mote.render.drawlist.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundsCalculatorTest {
    private static final String WIDE = "{keys: [{value: 30}, {time: 1, value: 30}]}";

    /** The material turns sprites into triangles, whose corners can be read. */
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
                .with("shading: {materialId: 0}, " + settings)
                .owner()
                .asset("materials", "flipAcross: true");
        Simulation simulation = rig.idle();
        EffectInstance effect = simulation.play(0, 0);
        effect.settings.destination.scaleTo(3, 3, 3);
        simulation.keepPreviousStep();
        DrawListBuilder builder = new DrawListBuilder(Fixtures.run(simulation, 10));

        DrawList list = new DrawList();
        for (float lag : new float[] {0, 0.5f, 0.99f}) {
            effect.seek((10 - lag) / 60.0);
            BoundingBox box = builder.boundsOf(effect).orElseThrow();
            builder.fill(list, Viewpoint.CONFETTI, 100, _ -> true);
            assertThat(list.runs()).isNotEmpty().noneMatch(run -> run.primitive() instanceof Primitive.Sprites);
            for (DrawList.Run run : list.runs()) {
                for (int vertex = 0; vertex < run.count(); vertex++) {
                    int at = run.first() + vertex * run.primitive().stride();
                    assertThat(list.floats()[at])
                            .isBetween(box.min().x(), box.max().x());
                    assertThat(list.floats()[at + 1])
                            .isBetween(box.min().y(), box.max().y());
                    assertThat(list.floats()[at + 2])
                            .isBetween(box.min().z(), box.max().z());
                }
            }
        }
    }
}
