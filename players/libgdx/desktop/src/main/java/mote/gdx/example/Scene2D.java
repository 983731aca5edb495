package mote.gdx.example;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.FitViewport;
import java.util.List;
import mote.api.PlayingEffect;
import mote.gdx.EffectActor;
import mote.gdx.EffectPlayer;
import mote.gdx.EffectRenderer;
import mote.gdx.PixelSpace;

/** Effects between sprites, in pixels, and one as a Scene2D actor. */
final class Scene2D implements Scene {
    private static final int WIDTH = Scenery2D.WIDTH;
    private static final int HEIGHT = Scenery2D.HEIGHT;
    private static final int GROUND = Scenery2D.GROUND;

    private final Texture background = Scenery2D.background();
    private final Texture foreground = Scenery2D.foreground();
    private final Texture cart = Scenery2D.cart();
    private final EffectRenderer renderer;
    private final PixelSpace pixels;
    private final Stage stage;
    private final EffectPlayer player;
    private final PlayingEffect torch;
    private final Projectiles projectiles;
    private final Vector3 muzzle = new Vector3();
    private float time;

    Scene2D(Effects effects, EffectRenderer renderer, boolean isYDown) {
        this.renderer = renderer;
        pixels = new PixelSpace(70, isYDown);
        OrthographicCamera camera = new OrthographicCamera();
        camera.setToOrtho(isYDown, WIDTH, HEIGHT);
        stage = new Stage(new FitViewport(WIDTH, HEIGHT, camera));

        player = effects.newPlayer();
        float ground = pixels.toMetres(0, y(GROUND), new Vector2()).y;
        player.system().setColliders((from, move, radius, normal) -> {
            normal[0] = normal[2] = 0;
            normal[1] = 1;
            return move[1] < 0 ? Math.max((ground + radius - from[1]) / move[1], 0) : Float.MAX_VALUE;
        });
        torch = player.play(effects.torch());
        pixels.moveTo(player.play(effects.campfire()), 90, y(GROUND));
        projectiles =
                new Projectiles(effects, player, y(190) - y(0), (effect, at) -> pixels.moveTo(effect, at.x, at.y));

        EffectActor portal = new EffectActor(renderer, effects.portal(), pixels);
        portal.player().setHotReload(true);
        portal.setPosition(850, y(320));
        portal.setScale(0.7f);
        stage.addActor(portal);
    }

    @Override
    public void render(float seconds, float hue) {
        time += seconds;
        float cartX = 330 + 110 * MathUtils.sin(0.8f * time);
        pixels.moveTo(torch, cartX, y(GROUND + 5));
        muzzle.set(cartX, y(GROUND + 85), 0);
        torch.setParameter("hue", hue);
        projectiles.update(seconds, hue, cast -> pixels.moveTo(cast, muzzle.x, muzzle.y), muzzle);
        player.update(seconds);
        stage.act(seconds);

        stage.getViewport().update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight(), true);
        Batch batch = stage.getBatch();
        batch.setProjectionMatrix(stage.getCamera().combined);
        batch.begin();
        draw(background, 0, 0);
        renderer.draw(player, batch, pixels);
        draw(cart, cartX - cart.getWidth() / 2f, GROUND - 6);
        draw(foreground, 0, 0);
        batch.end();
        stage.draw();
    }

    @Override
    public void fireAt(int screenX, int screenY) {
        float x = stage.screenToStageCoordinates(new Vector2(screenX, screenY)).x;
        projectiles.fire(new Vector3(x, y(GROUND), 0));
    }

    @Override
    public void dispose() {
        List.of(background, foreground, cart, stage).forEach(Disposable::dispose);
    }

    /** Returns the game's y at a height above the bottom of the screen. */
    private float y(float height) {
        return pixels.isYDown() ? HEIGHT - height : height;
    }

    private void draw(Texture image, float x, float bottom) {
        stage.getBatch().draw(image, x, y(bottom), image.getWidth(), y(image.getHeight()) - y(0));
    }
}
