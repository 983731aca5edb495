package mote.draw;

import mote.project.Blend;
import org.jspecify.annotations.Nullable;

/**
 * How a run is shaded. A pixel is its texel times its colour, or the colour alone without a texture.
 *
 * @param depthTested whether opaque things hide it; only {@link Blend#OPAQUE} writes depth
 * @param softness metres in front of the scene's depth over which it fades in; 0 for a hard edge
 * @param distortion above 0 it adds no colour and shifts the picture behind it instead: by (red, green) of the texel,
 *     from −1 to 1, times opacity, times this share of the picture's height
 */
public record Material(@Nullable Texture texture, Blend blend, boolean depthTested, float softness, float distortion) {
    /** All that Confetti can do. */
    public static Material plain(@Nullable Texture texture) {
        return new Material(texture, Blend.ALPHA, false, 0, 0);
    }
}
