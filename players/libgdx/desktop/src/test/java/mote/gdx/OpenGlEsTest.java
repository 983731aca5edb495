package mote.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.ScreenUtils;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mote.api.PlayingEffect;
import mote.cli.InProcessCommandLine;
import mote.model.project.PostProcessing.ToneMapper;
import mote.preset.Presets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every shader that a game can be given links and draws in OpenGL ES 3.0. */
class OpenGlEsTest {
    @TempDir
    Path folder;

    /** Preparing links the variants with and without the scene's depth, and the two draws use one each. */
    @Test
    void everyPresetThatRunsOnTheCpu() {
        TestWindow.ES.run(() -> {
            EffectRenderer renderer = new EffectRenderer();
            SpriteBatch batch = new SpriteBatch();
            batch.getTransformMatrix().setToTranslation(64, 32, 0);
            for (String preset : Presets.names()) {
                String source = new String(Presets.named(preset).orElseThrow(), StandardCharsets.UTF_8);
                if (!source.contains("\"Gpu\"") && !source.contains("\"Stateless\"")) {
                    EffectAsset asset = export(preset);
                    EffectPlayer player = new EffectPlayer(asset);
                    PlayingEffect effect = player.play(asset);
                    int brightest = 0;
                    for (double seconds : new double[] {0.05, 0.4, 1.6}) {
                        effect.seek(seconds);
                        brightest = Math.max(brightest, draw(renderer, player).brightest());
                        renderer.draw(player, batch, PixelSpace.yUp(10));
                    }
                    assertThat(brightest).as(preset).isGreaterThan(60);
                    assertThat(Gdx.gl.glGetError()).as(preset).isZero();
                }
            }
            assertThat(renderer.fallbacks()).isEmpty();
        });
    }

    @Test
    void aCrowdSharesDrawCallsAndLooksAsOnTheDesktop() {
        assertSameAsOnTheDesktop(() -> {
            EffectAsset asset = export("bullet-impact");
            EffectPlayer player = new EffectPlayer(asset);
            for (int i = 0; i < 40; i++) {
                PlayingEffect effect = player.play(asset);
                effect.moveTo(i % 8 - 4, i % 5, -0.1f * i);
                effect.seek(0.2);
            }
            List<String> calls = new ArrayList<>();
            GL30 gl = Gdx.gl30;
            Gdx.gl30 = (GL30) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {GL30.class}, (_, method, arguments) -> {
                        calls.add(method.getName());
                        return method.invoke(gl, arguments);
                    });
            Picture picture = draw(new EffectRenderer(), player);
            Gdx.gl30 = gl;
            assertThat(Collections.frequency(calls, "glDrawArraysInstanced")).isBetween(1, 39);
            return List.of(picture);
        });
    }

    @Test
    void everyToneMapperWithAndWithoutBloomAndFlare() {
        assertSameAsOnTheDesktop(() -> {
            EffectRenderer renderer = new EffectRenderer();
            renderer.setPostProcessing(true);
            List<Picture> pictures = new ArrayList<>();
            for (ToneMapper mapper : ToneMapper.values()) {
                for (int glow = 0; glow < 4; glow++) {
                    String look = "\"look\": {\"toneMapper\": \"%s\", \"bloom\": %d, \"flare\": %d}"
                            .formatted(mapper, glow % 2, glow / 2);
                    Picture picture = draw(
                            renderer,
                            Square.RED.colored("[9, 2, 0.3, 1]").with(look).playAt(folder, 0, 2, 0));
                    assertThat(picture.red(64, 71) > 0).as(look).isEqualTo(glow > 0);
                    pictures.add(picture);
                }
            }
            return pictures;
        });
    }

    @Test
    void gammaBlendingLooksTheSameWithAndWithoutPostProcessing() {
        assertSameAsOnTheDesktop(() -> Stream.of(false, true)
                .map(postProcesses -> {
                    EffectRenderer renderer = new EffectRenderer();
                    renderer.setPostProcessing(postProcesses);
                    String look =
                            "\"look\": {\"exposure\": 1, \"toneMapper\": \"None\", \"bloom\": 0, \"flare\": 0, \"gammaBlending\": true}";
                    Picture picture = draw(
                            renderer,
                            Square.RED.colored("[1, 0, 0, 0.4]").with(look).playAt(folder, 0, 2, 0));
                    assertThat(picture.red(64, 64)).isBetween(101, 103);
                    return picture;
                })
                .toList());
    }

    @Test
    void heatHazeBendsWhatIsBehindItWithAndWithoutDepth() {
        assertSameAsOnTheDesktop(() -> {
            EffectRenderer renderer = new EffectRenderer();
            // The two windows differ in format, and so in how a shifted edge is filtered.
            new FrameBuffer(Pixmap.Format.RGBA8888, 128, 128, true).begin();
            EffectPlayer behind = Square.RED.playAt(folder, 0, 0, 0);
            EffectPlayer haze = Square.RED.shaded("\"distortion\": 0.05").playAt(folder, 0, 0, 1);
            SpriteBatch batch = new SpriteBatch();
            batch.getTransformMatrix().setToTranslation(64, 64, 0);
            List<Picture> pictures = new ArrayList<>();
            for (Runnable bend : List.<Runnable>of(
                    () -> renderer.draw(haze, EffectRendererTest.camera()),
                    () -> renderer.draw(haze, batch, PixelSpace.yUp(32)))) {
                ScreenUtils.clear(Color.BLACK, true);
                renderer.draw(behind, EffectRendererTest.camera());
                Picture straight = Picture.read();
                bend.run();
                pictures.add(Picture.read());
                assertThat(pictures.getLast().errorFrom(straight)).isGreaterThan(0.3);
            }
            return pictures;
        });
    }

    private static void assertSameAsOnTheDesktop(Supplier<List<Picture>> scene) {
        List<List<Picture>> results = new ArrayList<>();
        TestWindow.GL.run(() -> results.add(scene.get()));
        TestWindow.ES.run(() -> results.add(scene.get()));
        assertThat(results.getLast())
                .zipSatisfy(
                        results.getFirst(),
                        (es, desktop) -> assertThat(es.errorFrom(desktop)).isLessThan(0.01));
    }

    private EffectAsset export(String preset) {
        return new EffectAsset(Gdx.files.absolute(
                InProcessCommandLine.export("preset:" + preset, folder).toString()));
    }

    private static Picture draw(EffectRenderer renderer, EffectPlayer player) {
        PerspectiveCamera camera = new PerspectiveCamera(60, 1, 1);
        camera.position.set(0, 2, 10);
        camera.update();
        ScreenUtils.clear(Color.BLACK, true);
        renderer.draw(player, camera);
        return Picture.read();
    }
}
