package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import mote.base.math.Hashes;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.model.project.BlendMode;
import mote.render.build.ElementListBuilder;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.TextureBinding.Sampling;
import mote.simulation.Simulation;
import mote.simulation.particle.InstanceSettings;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures of whole projects: what stays straight, in front, covered and wrapped, and what crowds look like. */
class PictureTest extends RendererTest {
    private static final String SHEET =
            "renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0}}";

    private static TestProject withImage(int width, IntUnaryOperator texel) {
        return new TestProject()
                .image(texture(
                                Sampling.SRGB_CLAMPED,
                                width,
                                IntStream.range(0, width * width).map(texel).toArray())
                        .pixels())
                .asset(AssetLibrary.SPRITE_SHEETS, "imageId: 0");
    }

    private RgbaImage draw(Simulation simulation) {
        new ElementListBuilder(simulation).fill(list, FRONT, _ -> true);
        return render();
    }

    private static double cover(RgbaImage image) {
        return IntStream.range(0, 10_000)
                .filter(i -> image.channel(i % 100, i / 100, 0) > 0)
                .count();
    }

    @Test
    void aTaperingBeamKeepsItsTextureStraight() {
        RgbaImage image = draw(withImage(8, i -> i % 8 < 4 ? 0xFF0000FF : 0x0000FFFF)
                .emitter(0)
                .initial("position", "[0, -4, 0]")
                .initial("scale", "[8, 8, 8]")
                .with(
                        "renderConfiguration: {renderType: 'Beam', configurationData: {imageId: 0, end: [0, 8, 0], detail: 0, branches: 0}}")
                .after(1));

        for (int y = 15; y < 85; y++) {
            assertThat(image.channel(49, y, 0)).isCloseTo(image.channel(50, y, 2), within(2));
        }
        assertThat(cover(image)).isGreaterThan(2000);
    }

    @Test
    void aTiledImageHasNoSeams() {
        RgbaImage image = draw(withImage(100, _ -> -1)
                .asset(AssetLibrary.MATERIALS, "tiling: [7, 7]")
                .emitter(0)
                .initial("scale", "[20, 20, 20]")
                .with(SHEET + ", shading: {materialId: 0}")
                .after(1));

        assertThat(IntStream.range(0, 10_000).map(i -> image.channel(i % 100, i / 100, 0)))
                .containsOnly(255);
    }

    /** A seventh of the image is single texels, which averaging would leave nothing of. */
    @ParameterizedTest
    @ValueSource(floats = {1, 2, 5})
    void aCutoutKeepsItsCoverFromAfar(float size) {
        RgbaImage image = draw(withImage(128, i -> Hashes.mix32(i + 1) % 7 == 0 ? -1 : 0)
                .emitter(0)
                .initial("scale", "[" + size + ", " + size + ", 1]")
                .with(SHEET + ", shading: {blend: 'Opaque'}")
                .after(1));

        assertThat(cover(image) / (100 * size * size)).isBetween(0.07, 0.45);
    }

    @Test
    void heatHazeDoesNotCopyWhatIsInFrontOfIt() {
        TestProject rig = new TestProject();
        rig.emitter(0)
                .initial("position", "[0, 0, 1]")
                .initial("scale", "[2, 2, 2]")
                .with("shading: {blend: 'Opaque'}");
        RgbaImage plain = draw(Fixtures.run(rig.play(), 1));
        rig.emitter(1).initial("scale", "[20, 20, 20]").with("shading: {distortion: 0.1}");

        assertThat(draw(Fixtures.run(rig.play(), 1))).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "trailConfiguration: {}",
                "renderConfiguration: {renderType: 'Strip', configurationData: {}}",
                "renderConfiguration: {renderType: 'Beam', configurationData: {}}"
            })
    void wrappingReachesAllThatIsDrawn(String settings) {
        TestProject.EmitterBuilder drop = TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 30")
                .initial("linearVelocity", "[0, 4, 0]")
                .with("wrap: [32, 0, 0], " + settings);
        double near = cover(draw(drop.after(20)));

        assertThat(cover(draw(drop.initial("position", "[64, 0, 0]").after(20))))
                .isGreaterThan(20)
                .isCloseTo(near, within(2.0));
    }

    @Test
    void aCrowdTakesFewDrawCallsAndLooksAsItsInstancesDoOneByOne() {
        TestProject rig = withImage(8, i -> i * 0x030501FF | 0x80)
                .asset(
                        AssetLibrary.MATERIALS,
                        "tiling: [2, 1], layer: {imageId: 0, mask: 0.5, warp: 0.1}, dissolve: {}, ramp: {}, fresnel: {}");
        rig.emitter(0).initial("scale", "[3, 3, 3]").with(SHEET);
        rig.emitter(1)
                .initial("scale", "[2, 2, 2]")
                .with(SHEET + ", shading: {materialId: 0, blend: 'Additive', softness: 1}");
        rig.emitter(2)
                .initial("linearVelocity", "[9, 3, 0]")
                .with("trailConfiguration: {}, shading: {depthTest: false}");
        rig.emitter(3)
                .initial("position", "[1, 0, 0.5]")
                .initial("scale", "[1, 1, 1]")
                .with("shading: {blend: 'Opaque'}");
        Simulation simulation = rig.idle();
        for (int i = 0; i < 12; i++) {
            InstanceSettings settings = simulation.play(0, 0).settings;
            settings.destination.moveTo(i % 4 * 2 - 3, i % 3 * 2 - 2, -0.2f * i);
            settings.destination.scaleTo(i % 2 == 0 ? 1 : -1, 1, 1);
            settings.tint[i % 3] = 0.3f;
        }
        RgbaImage mixed = draw(Fixtures.run(simulation, 10));
        assertThat(renderer.drawCalls()).isEqualTo(2);

        // Nothing mixes across a primitive that multiplies, and this one has no size.
        ElementList apart = new ElementList();
        for (ElementList.Run run : list.runs()) {
            apart.setStyle(run.style());
            apart.begin(run.primitive());
            for (int at = run.first(); at < run.first() + run.count() * Element.STRIDE; at += Element.STRIDE) {
                float[] element = Arrays.copyOfRange(list.array(), at, at + Element.STRIDE);
                element[Element.TAG] %= Element.FLAG_RANGE;
                apart.add(element);
            }
            apart.begin(new Primitive.Sprites(renderState(null, BlendMode.MULTIPLY), null, WHOLE));
            apart.add(new float[Element.STRIDE]);
        }
        list.clear();
        list.addAll(apart);
        RgbaImage unmixed = render();

        assertThat(renderer.drawCalls()).isGreaterThan(60);
        assertThat(IntStream.range(0, 30_000)
                        .map(i -> Math.abs(mixed.channel(i % 100, i / 100 % 100, i / 10_000)
                                - unmixed.channel(i % 100, i / 100 % 100, i / 10_000)))
                        .max()
                        .orElseThrow())
                .isLessThan(3);
    }
}
