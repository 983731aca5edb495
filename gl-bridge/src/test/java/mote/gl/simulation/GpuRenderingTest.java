package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.model.project.PostProcessing;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Particles that shaders compute must look the same as those that the CPU uploads. */
class GpuRenderingTest extends CpuGpuComparison {
    private static final String SHEET =
            "renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0, ";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Gpu | shading: {sort: 'NearestOnTop'}",
                "Gpu | shading: {sort: 'OldestOnTop'}, wrap: [3, 0, 0]",
                "Gpu | " + SHEET
                        + "facing: 'Velocity', randomStartFrame: true, blendFrames: true, frameOverLife: {keys:"
                        + " [{time: 0, value: 0}, {time: 1, value: 1}]}}}",
                "Gpu | shading: {blend: 'Opaque'}, renderConfiguration: {renderType: 'ParametricMesh',"
                        + " configurationData: {alignToVelocity: true, lit: true}}",
                "Stateless | " + SHEET + "facing: 'Flat'}}, shading: {materialId: 0}",
                "Stateless | shading: {blend: 'Additive'}"
            })
    void itLooksAsOnTheCpu(String mode, String keys) {
        byte[] rgba = new byte[4 * 64];
        new Random(2).nextBytes(rgba);
        TestProject rig = spray(mode)
                .with(keys)
                .initial("scale", "[0.5, 0.7, 0.5]")
                .initial("rotation", "{type: 'Random', minimum: [0, 0, 0], maximum: [0, 0, 360]}")
                .initial("color", "{type: 'Random', minimum: [0, 0, 0, 0.6], maximum: [1, 1, 1, 1]}")
                .owner()
                .image(new RgbaImage(8, 8, 4, rgba))
                .asset(AssetLibrary.SPRITE_SHEETS, "imageId: 0, frameCount: 4, rowFrameCount: 2, animationSpeed: 4.71")
                .asset(AssetLibrary.MATERIALS, "dissolve: {}, flipAcross: true, scroll: [1, 0], minimumWidth: 12");

        assertLooksAsOnTheCpu(rig);
    }

    private void assertLooksAsOnTheCpu(TestProject rig) {
        FrameSettings frameSettings =
                new FrameSettings(160, 160, 1, VIEWPOINT, PostProcessing.PLAIN, ViewBackground.BLACK);
        RgbaImage cpu = renderer.renderImage(listOf(Fixtures.run(rig.play(), 60), rig), frameSettings);
        RgbaImage gpu = renderer.renderImage(listOf(Fixtures.run(onGpu(rig), 60), rig), frameSettings);

        int lit = 0;
        int unlike = 0;
        for (int at = 0; at < 160 * 160; at++) {
            lit += cpu.channel(at % 160, at / 160, 1) > 0 ? 1 : 0;
            unlike += Math.abs(cpu.channel(at % 160, at / 160, 1) - gpu.channel(at % 160, at / 160, 1)) > 3 ? 1 : 0;
        }
        // An edge that passes through the middle of a pixel may fall on either side.
        assertThat(lit).isGreaterThan(1000);
        assertThat(unlike).isLessThan(lit / 100);
    }

    /** They share the sorter's list and its draw command. */
    @Test
    void oneEmittersDrawIsNotDisturbedByTheNextOnesSort() {
        TestProject rig = new TestProject();
        for (int id = 0; id < 3; id++) {
            rig.emitter(id)
                    .with("simulation: 'Gpu', shading: {sort: 'NearestOnTop'}")
                    .emits("type: 'ConstantRate', rate: " + 300 / (1 + 9 * id))
                    .shape("type: 'Box'")
                    .initial("scale", "[0.6, 0.6, 0.6]")
                    .initial("color", "{type: 'Random', minimum: [0, 0, 0, 0.6], maximum: [1, 1, 1, 1]}")
                    .launched("initialMotionState: {position: [" + (3 * id - 3) + ", 1, 0]}");
        }

        assertLooksAsOnTheCpu(rig);
    }
}
