package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mote.base.math.Srgb;
import mote.draw.SceneLight;
import mote.model.asset.RgbaImage;
import mote.render.element.StageFrame;
import mote.simulation.Simulation;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

class LightAndDecalTest extends OneParticleTest {
    private static final Vec3 WHITE = new Vec3(1, 1, 1);

    private void sunFrom(float x, float y, float z) {
        background = new ViewBackground(
                new Rgba(0, 0, 0, 1),
                false,
                null,
                new StageFrame(
                        new SceneLight(new Vec3(x, y, z), new Vec3(1, 0, 0), new Vec3(0, 1, 0), Vec3.ZERO),
                        false,
                        List.of()),
                false);
    }

    @Test
    void aLitSpriteIsABallUnderTheSunAndTheSky() {
        shading = "lighting: {translucency: 0},";
        sunFrom(2, 0, 0);
        RgbaImage picture = draw();

        assertLight(picture, 73, 33, 23.5 / 40, 0.5 + 16.5 / 80, 0);
        assertLight(picture, 30, 70, 0, 0.5 - 20.5 / 80, 0);
    }

    @Test
    void aNormalMapTurnsWithItsSprite() {
        images = List.of(RgbaImage.WHITE, image(1, 0xFF8080FF));
        shading = "lighting: {translucency: 0, normalMapId: 1},";
        spawner = "rotation: [0, 0, 90]";
        sunFrom(0, 1, 0);

        assertLight(draw(), 40, 60, 1, 1, 0);
    }

    @Test
    void aGraphsNormalIsLitAndItsEmissionIsNot() {
        shading = "lighting: {translucency: 0},";
        material = graph("1.XYZ>0.normal, 2.RGB>0.emission", "Vector value: [3, 0, 4]", "Color color: [0, 0, 0.25]");
        sunFrom(1, 0, 0);

        assertLight(draw(), 30, 30, 0.6, 0.5, 0.25);
    }

    @Test
    void theSunShinesThroughTranslucentSmoke() {
        viewpoint = FRONT.toOrthographic();
        sunFrom(0, 0, -1);
        shading = "lighting: {translucency: 0, roundness: 0},";
        assertLight(draw(), 50, 50, 0, 0.5, 0);

        shading = "lighting: {translucency: 0.4, roundness: 0},";
        assertLight(draw(), 50, 50, 0.4, 0.5, 0);
    }

    @Test
    void aLightFollowsItsParticleAndItsInstanceAndLightsTheFloor() {
        emitter = "light: {intensity: 4, range: 2},";
        spawner = "scale: [0, 0, 0]; position: [0.25, 0.5, 0]; color: [1, 0, 0, 0.5]";
        control = instance -> instance.settings.destination.scaleTo(2, 2, 2);
        lookDownAtTheFloor(new SceneLight(WHITE, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO));
        RgbaImage lit = draw();
        assertThat(Arrays.copyOf(list.lights().array(), 7)).containsExactly(0.5f, 1, 0, 4, 2, 0, 0);

        emitter = "";
        lookDownAtTheFloor(new SceneLight(WHITE, Vec3.ZERO, WHITE, WHITE));
        double albedo = Srgb.decode(draw().channel(65, 45, 0) / 255.0);
        double squared = 1.05 * 1.05 + 0.45 * 0.45 + 1;
        double expected = albedo * 2 / Math.sqrt(squared) * Math.pow(1 - squared * squared / 256, 2) / (1 + squared);
        assertLight(lit, 65, 45, expected, 0, 0);
    }

    @Test
    void aFrameKeepsTheBrightestLights() {
        emitter = "light: {},";
        Simulation simulation = simulate();
        IntStream.range(2, 30).forEach(brightness -> simulation.play(0, 0).settings.tint[0] = brightness);
        simulation.step();
        draw(simulation);

        assertThat(IntStream.range(0, list.lights().length() / 8)
                        .map(light -> (int) list.lights().array()[8 * light + 4]))
                .containsExactlyElementsOf(
                        IntStream.range(0, 16).mapToObj(light -> 29 - light).toList());
    }

    @Test
    void aDecalLandsOnTheSceneWithinItsDepthAndLiesFlatWithoutOne() {
        render = "{renderType: 'Billboard', configurationData: {facing: 'Flat', decalDepth: 2}}";
        spawner = "scale: [4, 2, 1]; position: [0, 1, 0]";
        lookDownAtTheFloor(new SceneLight(WHITE, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO));
        assertThat(bounds(draw())).containsExactly(30, 40, 70, 60);

        spawner = "scale: [4, 2, 1]; position: [0, -1, 0]";
        assertThat(bounds(draw())).containsExactly(30, 40, 70, 60);

        spawner = "scale: [4, 2, 1]; position: [0, 2.1, 0]";
        assertLight(draw(), 50, 50, 0, 0, 0);

        spawner = "scale: [4, 1.6, 1]; position: [0, 1, 0]";
        background = ViewBackground.BLACK;
        assertThat(bounds(draw())).containsExactly(25, 40, 75, 60);
    }

    @Test
    void motionVectorsCarryAShapeBetweenFrames() {
        // A bar a quarter of a frame wide moves a half to the right.
        images = List.of(
                image(
                        64,
                        IntStream.range(0, 64)
                                .map(x -> x / 4 == 1 || x / 4 == 2 || x / 4 == 13 || x / 4 == 14 ? -1 : 0)
                                .toArray()),
                image(1, 0xFF8000FF));
        render = "{renderType: 'Billboard', configurationData: {spriteSheetId: 0, blendFrames: true}}";
        sheet = "frameCount: 2, rowFrameCount: 2, animationSpeed: 1,";
        RgbaImage faded = draw();
        sheet += "motionVectors: {imageId: 1, strength: 0.5},";
        RgbaImage moved = draw();

        assertLight(faded, 30, 50, 0.5, 0.5, 0.5);
        assertLight(faded, 50, 50, 0, 0, 0);
        assertLight(moved, 30, 50, 0, 0, 0);
        assertLight(moved, 50, 50, 1, 1, 1);
    }
}
