package mote.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.api.PlayingEffect;
import mote.draw.HostCapabilities;
import mote.draw.HostCapabilities.ShaderLanguage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectRendererTest {
    private static final List<Integer> BLACK = List.of(0, 0, 0);
    private static final List<Integer> RED = List.of(255, 0, 0);
    private static final List<Integer> BLUE = List.of(0, 0, 255);
    private static final PixelSpace PIXELS = PixelSpace.yUp(32);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEffectIsPlacedInPixelsAndFallsDownTheScreen(boolean isYDown) {
        TestWindow.GL.run(() -> {
            PixelSpace pixels = new PixelSpace(16, isYDown);
            OrthographicCamera camera = new OrthographicCamera();
            camera.setToOrtho(isYDown, 128, 128);
            SpriteBatch batch = new SpriteBatch();
            batch.setProjectionMatrix(camera.combined);
            EffectAsset asset = Square.RED.falling(8).load(folder);
            EffectPlayer player = new EffectPlayer(asset);
            PlayingEffect effect = pixels.moveTo(player.play(asset), 40, isYDown ? 28 : 100);
            effect.seek(1);

            ScreenUtils.clear(Color.BLACK);
            new EffectRenderer().draw(player, batch, pixels);

            // It has fallen 4 m, which is 64 pixels.
            Picture picture = Picture.read();
            assertThat(List.of(picture.at(33, 30), picture.at(46, 41))).containsOnly(RED);
            assertThat(List.of(picture.at(30, 36), picture.at(49, 36), picture.at(40, 25), picture.at(40, 46)))
                    .containsOnly(BLACK);
            Vector2 corner = pixels.toPixels(effect.bounds().orElseThrow().max(), new Vector2());
            assertThat(corner.y).isCloseTo(isYDown ? 84 : 44, within(6f));
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEffectTurnsFromTheGamesXTowardsItsY(boolean isYDown) {
        TestWindow.GL.run(() -> {
            PixelSpace pixels = new PixelSpace(16, isYDown);
            FileHandle file = Square.RED.write(folder);
            file.writeString(Square.RED.json().replace("[0, 0, 0]", "[4, 0, 0]"), false);
            EffectAsset asset = new EffectAsset(file);
            PlayingEffect effect = new EffectPlayer(asset).play(asset);
            pixels.turnTo(effect, 90);
            effect.seek(1);

            assertThat(pixels.toPixels(effect.bounds().orElseThrow().min(), new Vector2()).y)
                    .isCloseTo(64, within(14f));
        });
    }

    @Test
    void lightGoesBothWaysBetweenParticlesAndAnEnvironment() {
        TestWindow.GL.run(() -> {
            Square lit = Square.RED.shaded("\"lighting\": {\"translucency\": 0, \"roundness\": 0}");
            FileHandle file = lit.write(folder);
            file.writeString(lit.json().replace("\"space\"", "\"light\": {\"intensity\": 3}, \"space\""), false);
            EffectAsset asset = new EffectAsset(file);
            EffectPlayer player = new EffectPlayer(asset);
            player.play(asset).moveTo(2, 2, 0);
            player.update(1 / 50f);
            Environment environment = new Environment().add(new DirectionalLight().set(0.5f, 0.5f, 0.5f, 0, 0, -1));
            EffectLights lights = new EffectLights(player, environment, 2);

            lights.update();
            ScreenUtils.clear(Color.BLACK);
            new EffectRenderer().draw(player, new SpriteBatch(), PIXELS);
            lights.update();

            assertThat(Picture.read().red(64, 64)).isCloseTo(128, within(2));
            assertThat(((PointLightsAttribute) environment.get(PointLightsAttribute.Type))
                            .lights
                            .first()
                            .equals(new PointLight().set(1, 0, 0, 2, 2, 0, 3)))
                    .isTrue();
        });
    }

    @ParameterizedTest
    @EnumSource
    void aSpriteBatchCarriesOnAfterIt(TestWindow window) {
        window.run(() -> {
            EffectRenderer renderer = new EffectRenderer();
            renderer.setPostProcessing(true);
            Texture blue = plain(Color.BLUE);
            SpriteBatch batch = new SpriteBatch();
            ScreenUtils.clear(Color.BLACK);

            batch.begin();
            batch.draw(blue, 0, 0, 56, 128);
            renderer.draw(Square.RED.playAt(folder, 2, 2, 40), batch, PIXELS);
            batch.draw(blue, 72, 0, 56, 128);
            batch.end();

            Picture picture = Picture.read();
            assertThat(List.of(picture.at(20, 64), picture.at(52, 64), picture.at(76, 64), picture.at(64, 20)))
                    .containsExactly(BLUE, RED, BLUE, BLACK);
        });
    }

    @Test
    void theStateIsAsItWasFound() {
        TestWindow.GL.run(() -> {
            EffectRenderer renderer = new EffectRenderer();
            renderer.setPostProcessing(true);
            EffectPlayer player = Square.RED.shaded("\"softness\": 1").playAt(folder, 0, 0, 0);
            new FrameBuffer(Pixmap.Format.RGBA8888, 128, 128, true).begin();
            new SpriteBatch().begin();
            plain(Color.BLUE).bind(0);
            plain(Color.BLUE).bind(2);
            Gdx.gl.glViewport(3, 4, 50, 60);
            Gdx.gl.glEnable(GL30.GL_CULL_FACE);
            Gdx.gl.glEnable(GL30.GL_SCISSOR_TEST);
            Gdx.gl.glCullFace(GL30.GL_FRONT);
            Gdx.gl.glFrontFace(GL30.GL_CW);
            Gdx.gl.glDepthFunc(GL30.GL_GREATER);
            Gdx.gl.glBlendEquation(GL30.GL_FUNC_SUBTRACT);
            Gdx.gl.glBlendFunc(GL30.GL_DST_COLOR, GL30.GL_SRC_COLOR);
            List<Integer> before = state();

            renderer.draw(player, camera());

            assertThat(state()).isEqualTo(before);
        });
    }

    @ParameterizedTest
    @EnumSource
    void modelsHideAndSoftenParticlesAndCarryOnAfterThem(TestWindow window) {
        window.run(() -> {
            EffectRenderer renderer = new EffectRenderer();
            ModelBatch models = new ModelBatch();
            ScreenUtils.clear(Color.BLACK, true);

            models.begin(camera());
            models.render(wall(Color.BLUE, -1, 0, 1));
            models.render(wall(Color.BLACK, 1, 0, -0.5f));
            models.flush();
            // The desktop back end sets the depth range with a call that OpenGL ES lacks.
            Gdx.gl.glGetError();
            renderer.draw(Square.RED.shaded("\"softness\": 1").playAt(folder, 0, 0, 0), camera());
            assertThat(Gdx.gl.glGetError()).isZero();
            models.render(wall(Color.GREEN, 0, 1.25f, 0.5f));
            models.end();
            Gdx.gl.glGetError();

            Picture picture = Picture.read();
            assertThat(picture.at(56, 56)).isEqualTo(BLUE);
            assertThat(picture.red(72, 56)).isCloseTo(128, within(2));
            assertThat(picture.at(56, 76)).isEqualTo(BLUE);
            assertThat(picture.at(72, 76)).containsExactly(0, 255, 0);
            assertThat(renderer.fallbacks()).isEmpty();
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"GL", "ES"})
    void bytesAreInGammaSpaceAndFloatsAreLinear(TestWindow window) {
        window.run(() -> {
            EffectRenderer renderer = new EffectRenderer();
            EffectPlayer player = Square.RED.colored("[0.2, 0, 0, 1]").playAt(folder, 0, 0, 0);
            new FrameBuffer(Pixmap.Format.RGB888, 128, 128, false).begin();
            renderer.draw(player, camera());
            assertThat(Picture.read().red(64, 64)).isCloseTo(124, within(1));

            new GLFrameBuffer.FrameBufferBuilder(128, 128)
                    .addFloatAttachment(GL30.GL_RGBA16F, GL30.GL_RGBA, GL30.GL_FLOAT, true)
                    .build()
                    .begin();
            renderer.draw(player, camera());
            FloatBuffer pixel = BufferUtils.newFloatBuffer(4);
            Gdx.gl.glReadPixels(64, 64, 1, 1, GL30.GL_RGBA, GL30.GL_FLOAT, pixel);
            assertThat(pixel.get(0)).isCloseTo(0.2f, within(0.001f));
        });
    }

    @Test
    void whatTheHostLacksIsReportedAndTheRestIsDrawn() {
        TestWindow.ES.run(() -> {
            EffectRenderer renderer =
                    new EffectRenderer(new HostCapabilities(ShaderLanguage.GLSL_ES_300, false, false, false));
            renderer.setPostProcessing(true);
            ScreenUtils.clear(Color.BLACK, true);

            renderer.draw(Square.RED.shaded("\"softness\": 1").playAt(folder, 0, 0, 0), camera());

            assertThat(Picture.read().at(64, 64)).isEqualTo(RED);
            assertThat(String.join("\n", renderer.fallbacks()))
                    .contains("soft particles have hard edges", "post-processing is left out");
        });
    }

    @Test
    void itDrawsAgainInANewContext() {
        TestWindow.ES.run(() -> {
            EffectRenderer renderer = new EffectRenderer();
            EffectPlayer player = Square.RED.playAt(folder, 0, 0, 0);
            renderer.draw(player, camera());

            TestWindow.ES.inNewEsContext(() -> {
                // As the Android back end does.
                Texture.invalidateAllTextures(Gdx.app);
                ScreenUtils.clear(Color.BLACK, true);
                renderer.draw(player, camera());
                assertThat(Picture.read().at(64, 64)).isEqualTo(RED);
            });
        });
    }

    @Test
    void disposingDeletesEveryObject() {
        TestWindow.GL.run(() -> {
            long before = objectCount();
            EffectRenderer renderer = new EffectRenderer();
            renderer.setPostProcessing(true);
            EffectPlayer player = Square.RED.playAt(folder, 0, 0, 0);
            renderer.draw(player, camera());
            assertThat(objectCount()).isGreaterThan(before);

            renderer.dispose();

            assertThat(objectCount()).isEqualTo(before);
            assertThatThrownBy(() -> renderer.draw(player, camera())).hasMessageContaining("disposed");
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anActorFollowsItsGroupAndIsClippedByIt(boolean transforms) {
        TestWindow.GL.run(() -> {
            EffectRenderer renderer = new EffectRenderer();
            renderer.setPostProcessing(transforms);
            Group group = new Group() {
                @Override
                public void draw(Batch batch, float parentAlpha) {
                    assertThat(clipBegin(0, 0, 128, 70)).isTrue();
                    super.draw(batch, parentAlpha);
                    clipEnd();
                }
            };
            group.setTransform(transforms);
            group.setPosition(40, 50);
            EffectActor actor =
                    new EffectActor(renderer, Square.RED.colored("[1, 1, 1, 1]").load(folder), PIXELS);
            actor.setPosition(24, 14);
            actor.setScale(2);
            actor.setColor(Color.RED);
            group.addActor(actor);
            Stage stage = new Stage();
            stage.addActor(group);
            ScreenUtils.clear(Color.BLACK);

            stage.act(0.1f);
            stage.draw();

            Picture picture = Picture.read();
            assertThat(List.of(picture.at(33, 33), picture.at(94, 68))).containsOnly(RED);
            assertThat(List.of(picture.at(30, 64), picture.at(97, 64), picture.at(64, 30), picture.at(64, 71)))
                    .containsOnly(BLACK);
        });
    }

    /** Looks at the origin from the front, with 32 pixels to a metre. */
    static Camera camera() {
        OrthographicCamera camera = new OrthographicCamera(4, 4);
        camera.position.z = 5;
        camera.update();
        return camera;
    }

    private static Texture plain(Color color) {
        Pixmap pixmap = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixmap.drawPixel(0, 0, Color.rgba8888(color));
        return new Texture(pixmap);
    }

    /** Two metres wide and high. */
    private static ModelInstance wall(Color color, float x, float y, float z) {
        Material material = new Material(ColorAttribute.createDiffuse(color));
        return new ModelInstance(
                new ModelBuilder().createBox(2, 2, 0.001f, material, VertexAttributes.Usage.Position), x, y, z);
    }

    private static long objectCount() {
        GL30 gl = Gdx.gl30;
        return IntStream.range(1, 200)
                .boxed()
                .flatMap(name -> Stream.of(
                        gl.glIsTexture(name),
                        gl.glIsBuffer(name),
                        gl.glIsProgram(name),
                        gl.glIsShader(name),
                        gl.glIsFramebuffer(name),
                        gl.glIsVertexArray(name)))
                .filter(exists -> exists)
                .count();
    }

    private static List<Integer> state() {
        List<Integer> state = new ArrayList<>();
        IntStream.of(
                        GL30.GL_CURRENT_PROGRAM,
                        GL30.GL_VERTEX_ARRAY_BINDING,
                        GL30.GL_ARRAY_BUFFER_BINDING,
                        GL30.GL_DRAW_FRAMEBUFFER_BINDING,
                        GL30.GL_READ_FRAMEBUFFER_BINDING,
                        GL30.GL_ACTIVE_TEXTURE,
                        GL30.GL_BLEND,
                        GL30.GL_BLEND_SRC_RGB,
                        GL30.GL_BLEND_DST_ALPHA,
                        GL30.GL_BLEND_EQUATION_RGB,
                        GL30.GL_CULL_FACE,
                        GL30.GL_CULL_FACE_MODE,
                        GL30.GL_FRONT_FACE,
                        GL30.GL_DEPTH_TEST,
                        GL30.GL_DEPTH_FUNC,
                        GL30.GL_DEPTH_WRITEMASK,
                        GL30.GL_SCISSOR_TEST,
                        GL30.GL_VIEWPORT)
                .forEach(name -> state.add(Gl.get(name)));
        for (int unit = 15; unit >= 0; unit--) {
            Gdx.gl.glActiveTexture(GL30.GL_TEXTURE0 + unit);
            state.add(Gl.get(GL30.GL_TEXTURE_BINDING_2D));
        }
        Gdx.gl.glActiveTexture(GL30.GL_TEXTURE2);
        return state;
    }
}
