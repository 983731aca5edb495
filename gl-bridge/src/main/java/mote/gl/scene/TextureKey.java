package mote.gl.scene;

import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_REPEAT;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGenerateMipmap;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexParameteri;

import java.nio.ByteBuffer;
import java.util.Set;
import mote.base.math.Srgb;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.render.drawlist.RenderState;
import mote.render.drawlist.TextureBinding;
import mote.render.drawlist.TextureBinding.Sampling;
import org.lwjgl.system.MemoryUtil;

/** A texture and the encoding that a material reads it in, which decides how it is uploaded. */
record TextureKey(TextureBinding texture, Encoding encoding) {
    enum Encoding {
        /** Linear light or data, with straight alpha. */
        PLAIN,
        /** Multiplied by alpha on upload, so that filtering never shows the colour of a transparent texel. */
        SRGB_STRAIGHT,
        SRGB_PREMULTIPLIED
    }

    /** The sRGB byte of a colour times an alpha, at 256 · alpha + colour. */
    private static final byte[] PREMULTIPLIED = premultiplicationTable();

    static TextureKey of(TextureBinding texture, RenderState renderState) {
        boolean srgb = texture.sampling() == Sampling.SRGB_CLAMPED || texture.sampling() == Sampling.SRGB_REPEATED;
        if (!srgb || renderState.distortion() > 0) {
            return new TextureKey(texture, Encoding.PLAIN);
        }
        return new TextureKey(
                texture,
                renderState.blend() == BlendMode.PREMULTIPLIED ? Encoding.SRGB_PREMULTIPLIED : Encoding.SRGB_STRAIGHT);
    }

    boolean smooth() {
        return texture.sampling() != Sampling.NEAREST_CLAMPED && texture.sampling() != Sampling.NEAREST_REPEATED;
    }

    /** Returns the name of a new GL texture. */
    int upload() {
        RgbaImage pixels = texture.pixels();
        int id = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, id);
        ByteBuffer rows = MemoryUtil.memAlloc(pixels.bytes().remaining());
        try {
            fill(rows);
            int format = encoding == Encoding.PLAIN ? GL_RGBA8 : GL_SRGB8_ALPHA8;
            glTexImage2D(GL_TEXTURE_2D, 0, format, pixels.width(), pixels.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, rows);
        } finally {
            MemoryUtil.memFree(rows);
        }
        boolean repeated = Set.of(Sampling.NEAREST_REPEATED, Sampling.SMOOTH_REPEATED, Sampling.SRGB_REPEATED)
                .contains(texture.sampling());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, repeated ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, repeated ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth() ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth() ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
        if (smooth()) {
            glGenerateMipmap(GL_TEXTURE_2D);
        }
        return id;
    }

    /** The row at v = 0 goes first. */
    private void fill(ByteBuffer rows) {
        RgbaImage pixels = texture.pixels();
        byte[] row = new byte[4 * pixels.width()];
        for (int v = 0; v < pixels.height(); v++) {
            pixels.bytes().get(row.length * (texture.upsideDown() ? v : pixels.height() - 1 - v), row);
            if (encoding == Encoding.SRGB_STRAIGHT) {
                premultiply(row);
            }
            rows.put(row.length * v, row);
        }
    }

    private static void premultiply(byte[] rgba) {
        for (int texel = 0; texel < rgba.length; texel += 4) {
            int alpha = rgba[texel + 3] & 0xFF;
            for (int channel = texel; channel < texel + 3; channel++) {
                rgba[channel] = PREMULTIPLIED[256 * alpha + (rgba[channel] & 0xFF)];
            }
        }
    }

    private static byte[] premultiplicationTable() {
        byte[] table = new byte[256 * 256];
        for (int color = 0; color < 256; color++) {
            double light = Srgb.decode(color / 255.0);
            for (int alpha = 0; alpha < 256; alpha++) {
                table[256 * alpha + color] = (byte) Math.round(255 * Srgb.encode(light * alpha / 255));
            }
        }
        return table;
    }
}
