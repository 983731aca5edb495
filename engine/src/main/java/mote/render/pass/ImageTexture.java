package mote.render.pass;

import java.util.List;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.render.element.RenderState;
import mote.render.element.TextureBinding;
import mote.render.element.TextureBinding.Sampling;

/** An image and the way in which it is read, which decides how it is uploaded. */
record ImageTexture(TextureBinding binding, Encoding encoding, boolean repeats, boolean isSmooth)
        implements ResourceKey {
    enum Encoding {
        /** Linear light or data, with straight alpha. */
        PLAIN,
        /** Multiplied by alpha on upload, so that filtering never shows the colour of a transparent texel. */
        SRGB_STRAIGHT,
        /** The same, with mipmaps that keep the area that passes an alpha test. */
        SRGB_CUTOUT,
        SRGB_PREMULTIPLIED
    }

    /** If {@code wraps}, it repeats whatever the binding says. */
    static ImageTexture of(TextureBinding binding, RenderState state, boolean wraps) {
        Sampling sampling = binding.sampling();
        boolean isSrgb = sampling == Sampling.SRGB_CLAMPED || sampling == Sampling.SRGB_REPEATED;
        Encoding encoding = !isSrgb || state.distortion() > 0
                ? Encoding.PLAIN
                : switch (state.blend()) {
                    case PREMULTIPLIED -> Encoding.SRGB_PREMULTIPLIED;
                    case OPAQUE -> Encoding.SRGB_CUTOUT;
                    default -> Encoding.SRGB_STRAIGHT;
                };
        return new ImageTexture(
                binding,
                encoding,
                wraps
                        || sampling == Sampling.NEAREST_REPEATED
                        || sampling == Sampling.SMOOTH_REPEATED
                        || sampling == Sampling.SRGB_REPEATED,
                sampling != Sampling.NEAREST_CLAMPED
                        && sampling != Sampling.NEAREST_REPEATED
                        && state.pixels() == null);
    }

    /** One that is read beside the main texture, whatever the blend mode. */
    static ImageTexture straight(TextureBinding binding, RenderState state) {
        return of(binding, new RenderState(null, BlendMode.ALPHA, false, 0, 0, null, state.pixels()), false);
    }

    @Override
    public Resource describe() {
        RgbaImage image = binding.pixels();
        boolean hasOwnMipmaps = encoding == Encoding.SRGB_CUTOUT && CutoutMipmaps.hasHoles(image);
        return new Resource.Texture(
                image.width(),
                image.height(),
                encoding == Encoding.PLAIN ? PixelFormat.RGBA8 : PixelFormat.SRGB8_ALPHA8,
                isSmooth() ? GlConstants.TRILINEAR : GlConstants.NEAREST,
                isSmooth() ? GlConstants.LINEAR : GlConstants.NEAREST,
                repeats ? GlConstants.REPEAT : GlConstants.CLAMP,
                () -> hasOwnMipmaps ? CutoutMipmaps.of(pixels(), image.width(), image.height()) : List.of(pixels()),
                isSmooth() && !hasOwnMipmaps);
    }

    private byte[] pixels() {
        RgbaImage image = binding.pixels();
        int row = 4 * image.width();
        byte[] rgba = new byte[row * image.height()];
        for (int v = 0; v < image.height(); v++) {
            image.bytes().get(row * (binding.upsideDown() ? v : image.height() - 1 - v), rgba, row * v, row);
        }
        if (encoding == Encoding.SRGB_STRAIGHT || encoding == Encoding.SRGB_CUTOUT) {
            for (int at = 0; at < rgba.length; at += 4) {
                SrgbBytes.scaleColor(rgba, at, (rgba[at + 3] & 0xFF) / 255f);
            }
        }
        return rgba;
    }
}
