package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import mote.draw.SceneLight;
import mote.model.asset.RgbaImage;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What material graphs read from and do to their particles, instances and scene. */
class MaterialGraphTest extends OneParticleTest {
    @Test
    void eachChannelOfATextureIsAMaskAndAColourIsDecoded() {
        images = List.of(image(1, 0x336699FF), image(1, 0x336699CC));
        material = graph(
                "1.Blue>4.first, 2.Green>4.second, 3.Alpha>4.third, 4.XYZ>0.color",
                "MainTexture",
                "Texture imageId: 1",
                "Texture imageId: 1, isColor: true",
                "Combine");

        assertBytes(draw(), 50, 50, 0x99, srgb(0.4), srgb(0.8));
    }

    @Test
    void theParticlesColourCanDriveAGraphWithoutTintingIt() {
        spawner = "color: [0.2, 0.4, 0.6, 0.5]";
        material = graph(
                "1.Alpha>2.first, 1.RGB>3.value, 3.Z>2.second, 2.XYZ>0.color", "ParticleColor", "Combine", "Split");
        assertLight(draw(), 50, 50, 0.05, 0.12, 0);

        material = material.replace("'Output'", "'Output', usesParticleColor: false, usesParticleOpacity: false");
        assertLight(draw(), 50, 50, 0.5, 0.6, 0);
    }

    @Test
    void aRandomIsEvenAcrossAParticleAndSpreadOverItsRange() {
        material = graph("1.First>0.color", "Random minimum: 0.25, maximum: 0.5");
        IntSummaryStatistics shades = IntStream.range(0, 20)
                .map(seed -> {
                    root = "seed: " + seed + ",";
                    RgbaImage picture = draw();
                    assertThat(picture.channel(20, 20, 0)).isEqualTo(picture.channel(80, 70, 0));
                    return picture.channel(20, 20, 0);
                })
                .summaryStatistics();

        assertThat((double) shades.getMin()).isBetween(srgb(0.25) - 1, srgb(0.3));
        assertThat((double) shades.getMax()).isBetween(srgb(0.45), srgb(0.5) + 1);
    }

    @Test
    void depthNodesMeasureToTheSceneAndSeeNothingWithoutOne() {
        material = graph(
                "1.Value>3.first, 2.Behind>3.second, 2.From camera>4.value, 4.Value>3.third, 3.XYZ>0.color",
                "DepthFade distance: 2",
                "SceneDepth",
                "Combine",
                "Remap fromEnd: 10");
        assertLight(draw(), 50, 50, 1, 1, 1);

        lookDownAtTheFloor(SceneLight.DEFAULT);
        spawner = "position: [0, 0.6, 0]";
        RgbaImage picture = draw();
        assertThat(new double[] {picture.channel(50, 50, 0), picture.channel(50, 50, 1), picture.channel(50, 50, 2)})
                .containsExactly(new double[] {srgb(0.3), srgb(0.6), srgb(0.5)}, within(1.5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cpu", "Stateless"})
    void aVertexOffsetMovesCorners(String simulation) {
        emitter = "simulation: '" + simulation + "',";
        spawner = "scale: [2, 2, 2]";
        material =
                graph("1.V>2.a, 2.Value>3.first, 3.XYZ>0.vertexOffset", "Uv", "Arithmetic b: 1", "Combine second: -1");

        assertThat(bounds(draw())).containsExactly(40, 50, 70, 70);
    }

    @Test
    void aDistortionShiftsWhatIsBehindAndTheColourIsStillDrawn() {
        background = new ViewBackground(
                new Rgba(0, 0, 0, 1),
                false,
                image(
                        100,
                        IntStream.range(0, 10_000)
                                .map(i -> i % 100 < 50 ? 0x0000FFFF : 0x00FF00FF)
                                .toArray()));
        material = graph("1.XY>0.distortion, 2.RGB>0.color", "Combine first: 0.1", "Color color: [0.5, 0, 0]");
        shading = "blend: 'Additive',";
        RgbaImage picture = draw();

        assertLight(picture, 57, 50, 0.5, 0, 1);
        assertLight(picture, 62, 50, 0.5, 1, 0);
    }

    @Test
    void eachInstanceHasItsOwnParameterAndNoNumberCompilesAnything() {
        root = "parameters: [{type: 'Number', name: 'heat', value: 0.25}],";
        spawner = "scale: [2, 2, 2]";
        material = graph("1.Value>0.color", "Number '$id': 7")
                + ", bindings: [{property: 'graph/nodes/#7/value', parameter: 'heat'}]";
        Simulation simulation = simulate();
        assertLight(draw(simulation), 50, 50, 0.25, 0.25, 0.25);
        long compiled = renderer.compiledPrograms();

        EffectInstance other = simulation.play(0, 0);
        other.settings.destination.moveTo(3, 0, 0);
        other.settings.parameters.set("heat", 0.75f);
        simulation.step();
        RgbaImage picture = draw(simulation);
        assertLight(picture, 50, 50, 0.25, 0.25, 0.25);
        assertLight(picture, 80, 50, 0.75, 0.75, 0.75);
        assertThat(other.playbacks().getFirst().compiled())
                .isSameAs(simulation.main().compiled());

        material = graph("1.Value>0.color", "Number value: 0.5");
        assertLight(draw(), 50, 50, 0.5, 0.5, 0.5);
        assertThat(renderer.compiledPrograms()).isEqualTo(compiled);
    }

    @Test
    void aCrowdOfGraphsSharesADrawCall() {
        images = List.of(RgbaImage.WHITE, image(1, 0x336699FF), image(1, 0x990000FF));
        ElementList crowd = new ElementList();
        for (int i = 0; i < 40; i++) {
            spawner = "scale: [1, 1, 1]; position: [" + (i % 8 - 4) + ", " + (i / 8 - 2) + ", 0]";
            material = i % 2 == 0
                    ? graph("1.Green>0.color", "Texture imageId: 1")
                    : graph("1.Red>2.a, 3.Value>2.b, 2.Value>0.color", "Texture imageId: 2", "Arithmetic", "Time");
            new ElementListBuilder(simulate()).fill(list, viewpoint, _ -> true);
            crowd.addAll(list);
        }
        RgbaImage picture = renderer.renderImage(crowd, new FrameSettings(100, 100, 0, viewpoint, PLAIN, background));

        assertThat(renderer.drawCalls()).isEqualTo(1);
        assertLight(picture, 50, 50, 0.4, 0.4, 0.4);
        assertLight(picture, 60, 50, 0.3, 0.3, 0.3);
    }
}
