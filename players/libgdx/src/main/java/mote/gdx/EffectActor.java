package mote.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import mote.api.PlayingEffect;

/**
 * Plays an effect at an actor's position, with its rotation, scale and colour. World-space particles stay behind in its
 * parent when it moves. It disposes of nothing.
 */
public class EffectActor extends Actor {
    /** An effect cannot be flattened, so it is hidden at a scale below this. */
    private static final float MIN_SCALE = 1e-4f;

    private final EffectRenderer renderer;
    private final EffectPlayer player;
    private final PlayingEffect effect;
    private final PixelSpace pixels;
    private final Vector2 placed = new Vector2();

    /** Plays a file's first effect, in a player of its own. */
    public EffectActor(EffectRenderer renderer, EffectAsset asset, PixelSpace pixels) {
        this(renderer, asset, asset.library().effects().get(0), pixels);
    }

    public EffectActor(EffectRenderer renderer, EffectAsset asset, String effect, PixelSpace pixels) {
        this.renderer = renderer;
        this.pixels = pixels;
        player = new EffectPlayer(asset);
        this.effect = player.play(asset, effect);
    }

    public PlayingEffect effect() {
        return effect;
    }

    public EffectPlayer player() {
        return player;
    }

    @Override
    public void act(float seconds) {
        super.act(seconds);
        placed.set(getX(), getY());
        pixels.moveTo(effect, getX() + getOriginX(), getY() + getOriginY());
        pixels.turnTo(effect, getRotation());
        if (!isFlattened()) {
            effect.scaleTo(getScaleX(), getScaleY(), (Math.abs(getScaleX()) + Math.abs(getScaleY())) / 2);
        }
        player.update(seconds);
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        if (!isFlattened()) {
            Color color = getColor();
            effect.setTint(linear(color.r), linear(color.g), linear(color.b), Math.max(color.a * parentAlpha, 0));
            // A group that does not transform moves its children by its own position while it draws them.
            Matrix4 transform = batch.getTransformMatrix().cpy();
            batch.setTransformMatrix(transform.cpy().translate(getX() - placed.x, getY() - placed.y, 0));
            renderer.draw(player, batch, pixels);
            batch.setTransformMatrix(transform);
        }
    }

    private boolean isFlattened() {
        return Math.min(Math.abs(getScaleX()), Math.abs(getScaleY())) < MIN_SCALE;
    }

    private static float linear(float gamma) {
        return (float) Math.pow(Math.max(gamma, 0), 2.2);
    }
}
