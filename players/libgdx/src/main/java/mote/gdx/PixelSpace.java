package mote.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import java.util.Optional;
import mote.api.PlayingEffect;
import mote.draw.Camera;
import mote.spi.Vec3;

/**
 * How a 2D game's units relate to the metres in which effects are simulated. Effects stand upright on the screen, and
 * gravity pulls down it, whichever way the game's y points.
 *
 * @param pixelsPerMetre the game's units in a metre, which sets how large effects look
 */
public record PixelSpace(float pixelsPerMetre, boolean isYDown) {
    /** The metres that the camera sees before and behind itself. Only opaque particles need depth. */
    private static final float DEPTH = 10_000;

    public PixelSpace {
        if (!(pixelsPerMetre > 0 && Float.isFinite(pixelsPerMetre))) {
            throw new IllegalArgumentException("the pixels per metre must be above 0 (found " + pixelsPerMetre + ")");
        }
    }

    public static PixelSpace yUp(float pixelsPerMetre) {
        return new PixelSpace(pixelsPerMetre, false);
    }

    public static PixelSpace yDown(float pixelsPerMetre) {
        return new PixelSpace(pixelsPerMetre, true);
    }

    /** As {@link PlayingEffect#moveTo}. It returns the effect. */
    public PlayingEffect moveTo(PlayingEffect effect, float x, float y) {
        effect.moveTo(x / pixelsPerMetre, y / scaleY(), 0);
        return effect;
    }

    /** As {@link PlayingEffect#teleportTo}. */
    public void teleportTo(PlayingEffect effect, float x, float y) {
        effect.teleportTo(x / pixelsPerMetre, y / scaleY(), 0);
    }

    /** Turns an effect as a sprite turns: from the game's x axis towards its y axis. */
    public void turnTo(PlayingEffect effect, float degrees) {
        double half = Math.toRadians(isYDown ? -degrees : degrees) / 2;
        effect.turnTo(0, 0, (float) Math.sin(half), (float) Math.cos(half));
    }

    /** Converts a position or a velocity from an event or from bounds, and returns {@code out}. */
    public Vector2 toPixels(Vec3 metres, Vector2 out) {
        return out.set(metres.x() * pixelsPerMetre, metres.y() * scaleY());
    }

    /** Converts one for a parameter or a collider, and returns {@code out}. */
    public Vector2 toMetres(float x, float y, Vector2 out) {
        return out.set(x / pixelsPerMetre, y / scaleY());
    }

    /**
     * Returns the camera through which a batch shows metres, unless it flattens everything. Effects can wrap around the
     * camera and fade near it, so it stands before the middle of the screen, as far away as the editor's does.
     */
    Optional<Camera> cameraOf(Batch batch) {
        Matrix4 projection = batch.getProjectionMatrix().cpy().mul(batch.getTransformMatrix());
        float[] m = projection.scale(pixelsPerMetre, scaleY(), 1).val;
        float determinant = m[Matrix4.M00] * m[Matrix4.M11] - m[Matrix4.M01] * m[Matrix4.M10];
        float x = (m[Matrix4.M01] * m[Matrix4.M13] - m[Matrix4.M11] * m[Matrix4.M03]) / determinant;
        float y = (m[Matrix4.M10] * m[Matrix4.M03] - m[Matrix4.M00] * m[Matrix4.M13]) / determinant;
        Matrix4 view = new Matrix4().translate(-x, -y, -1 / Vector2.len(m[Matrix4.M10], m[Matrix4.M11]));
        projection.translate(x, y, 0);
        m[Matrix4.M02] = m[Matrix4.M12] = m[Matrix4.M32] = m[Matrix4.M20] = m[Matrix4.M21] = m[Matrix4.M23] = 0;
        m[Matrix4.M22] = -1 / DEPTH;
        return Float.isFinite(x + y) ? Optional.of(new Camera(view.val, m, false)) : Optional.empty();
    }

    private float scaleY() {
        return isYDown ? -pixelsPerMetre : pixelsPerMetre;
    }
}
