package mote.render.element;

import mote.model.project.BlendMode;
import mote.model.project.PixelArt;
import org.jspecify.annotations.Nullable;

/**
 * How a run is shaded. A pixel is its texel times its colour, or the colour alone without a texture.
 *
 * @param depthTested whether opaque things hide it; only {@link BlendMode#OPAQUE} writes depth
 * @param softness metres in front of the scene's depth over which it fades in; 0 for a hard edge
 * @param distortion above 0 it adds no colour and shifts the image behind it instead: by (red, green) of the texel,
 *     from −1 to 1, times opacity, times this fraction of the viewport's height
 */
public record RenderState(
        @Nullable TextureBinding texture,
        BlendMode blend,
        boolean depthTested,
        float softness,
        float distortion,
        @Nullable Lit lit,
        @Nullable PixelGrid pixels) {
    /** {@link Lighting}, with its normal map loaded. */
    public record Lit(
            float translucency, float roundness, @Nullable TextureBinding normalMap) {}

    /** Pixel art, whose pixels are a number of metres wide. */
    public record PixelGrid(float metres, PixelArt art) {}

    /** Creates one that is neither lit nor pixel art. */
    public RenderState(
            @Nullable TextureBinding texture, BlendMode blend, boolean depthTested, float softness, float distortion) {
        this(texture, blend, depthTested, softness, distortion, null, null);
    }
    /** Returns the only render state that Confetti has. */
    public static RenderState plain(@Nullable TextureBinding texture) {
        return new RenderState(texture, BlendMode.ALPHA, false, 0, 0);
    }
}
