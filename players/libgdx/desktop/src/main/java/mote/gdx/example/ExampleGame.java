package mote.gdx.example;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration.GLEmulation;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.List;
import mote.gdx.EffectRenderer;

/** A cart carries a torch, and a robot in an aura casts fireballs. Their hue is a parameter. */
public final class ExampleGame extends ScreenAdapter {
    private static final float SECONDS_BETWEEN_SHOTS = 0.9f;
    private static final List<String> SCENE_NAMES = List.of("2D, y up", "2D, y down", "3D");

    private final AssetManager assets = new AssetManager();
    private final Effects effects = Effects.load(assets);
    private final EffectRenderer renderer = new EffectRenderer();
    private final List<Scene> scenes = List.of(
            new Scene2D(effects, renderer, false),
            new Scene2D(effects, renderer, true),
            new Scene3D(effects, renderer));
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();
    private int scene;
    private boolean hasBloom = true;
    private float hue;
    private float untilShot = SECONDS_BETWEEN_SHOTS;

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(GLEmulation.GL30, 4, 1);
        configuration.setTitle("Mote in libGDX");
        configuration.setWindowedMode(Scenery2D.WIDTH, Scenery2D.HEIGHT);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        configuration.disableAudio(true);
        // libGDX's own shaders are older than a core profile has to accept.
        ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode =
                "#version 150\n#define varying in\n#define texture2D texture\n#define gl_FragColor result\nout vec4 result;\n";
        new Lwjgl3Application(
                new Game() {
                    @Override
                    public void create() {
                        setScreen(new ExampleGame());
                    }

                    @Override
                    public void dispose() {
                        getScreen().dispose();
                    }
                },
                configuration);
    }

    @Override
    public void render(float frameSeconds) {
        // The effects drop the time of a stall, so the game does too.
        float seconds = Math.min(frameSeconds, 0.1f);
        handleInput(seconds);
        int width = Gdx.graphics.getWidth();
        int height = Gdx.graphics.getHeight();
        ScreenUtils.clear(0.03f, 0.04f, 0.09f, 1, true);
        renderer.setPostProcessing(hasBloom);
        scenes.get(scene).render(seconds, hue);
        untilShot -= seconds;
        if (untilShot < 0) {
            untilShot = SECONDS_BETWEEN_SHOTS;
            scenes.get(scene)
                    .fireAt(
                            MathUtils.random(width * 3 / 5, width * 7 / 8),
                            MathUtils.random(height * 3 / 5, height * 3 / 4));
        }

        HdpiUtils.glViewport(0, 0, width, height);
        batch.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
        batch.begin();
        font.draw(
                batch,
                "Space: scene (" + SCENE_NAMES.get(scene) + ")     Click: fire     Left, Right: hue (" + Math.round(hue)
                        + ")     B: bloom",
                14,
                height - 14);
        batch.end();
    }

    @Override
    public void dispose() {
        scenes.forEach(Scene::dispose);
        List.of(renderer, assets, batch, font).forEach(Disposable::dispose);
    }

    private void handleInput(float seconds) {
        if (Gdx.input.isKeyJustPressed(Input.Keys.SPACE)) {
            scene = (scene + 1) % scenes.size();
        }
        hasBloom ^= Gdx.input.isKeyJustPressed(Input.Keys.B);
        int turn = Boolean.compare(Gdx.input.isKeyPressed(Input.Keys.RIGHT), Gdx.input.isKeyPressed(Input.Keys.LEFT));
        hue = Math.clamp(hue + 120 * turn * seconds, -180, 180);
        if (Gdx.input.justTouched()) {
            scenes.get(scene).fireAt(Gdx.input.getX(), Gdx.input.getY());
        }
    }
}
