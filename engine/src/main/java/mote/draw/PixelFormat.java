package mote.draw;

/**
 * How a texture or a framebuffer stores its pixels, with the three arguments that {@code glTexImage2D} takes for that.
 */
public enum PixelFormat {
    RGB565(0x8D62, Gl.RGB, 0x8363),
    RGB8(0x8051, Gl.RGB, Gl.UNSIGNED_BYTE),
    RGBA8(0x8058, Gl.RGBA, Gl.UNSIGNED_BYTE),
    SRGB8(0x8C41, Gl.RGB, Gl.UNSIGNED_BYTE),
    SRGB8_ALPHA8(0x8C43, Gl.RGBA, Gl.UNSIGNED_BYTE),
    RGB10_A2(0x8059, Gl.RGBA, 0x8368),
    RGBA16(0x805B, Gl.RGBA, Gl.UNSIGNED_SHORT),
    R11F_G11F_B10F(0x8C3A, Gl.RGB, Gl.HALF_FLOAT),
    RGB16F(0x881B, Gl.RGB, Gl.HALF_FLOAT),
    RGBA16F(0x881A, Gl.RGBA, Gl.HALF_FLOAT),
    RGB32F(0x8815, Gl.RGB, Gl.FLOAT),
    RGBA32F(0x8814, Gl.RGBA, Gl.FLOAT),
    DEPTH16(0x81A5, Gl.DEPTH, Gl.UNSIGNED_SHORT),
    DEPTH24(0x81A6, Gl.DEPTH, Gl.UNSIGNED_INT),
    DEPTH32(0x81A7, Gl.DEPTH, Gl.UNSIGNED_INT),
    DEPTH32F(0x8CAC, Gl.DEPTH, Gl.FLOAT),
    DEPTH24_STENCIL8(0x88F0, Gl.DEPTH_STENCIL, 0x84FA),
    DEPTH32F_STENCIL8(0x8CAD, Gl.DEPTH_STENCIL, 0x8DAD);

    public final int internalFormat;
    public final int format;
    public final int type;

    PixelFormat(int internalFormat, int format, int type) {
        this.internalFormat = internalFormat;
        this.format = format;
        this.type = type;
    }

    /** Returns the format of a colour buffer, from what {@code glGetFramebufferAttachmentParameteriv} says of it. */
    public static PixelFormat ofColor(int redBits, int alphaBits, boolean isFloat, boolean isSrgb) {
        boolean hasAlpha = alphaBits > 0;
        if (isFloat) {
            return switch (redBits) {
                case 11 -> R11F_G11F_B10F;
                case 16 -> hasAlpha ? RGBA16F : RGB16F;
                default -> hasAlpha ? RGBA32F : RGB32F;
            };
        }
        return switch (redBits) {
            case 5 -> RGB565;
            case 10 -> RGB10_A2;
            case 16 -> RGBA16;
            default -> isSrgb ? (hasAlpha ? SRGB8_ALPHA8 : SRGB8) : (hasAlpha ? RGBA8 : RGB8);
        };
    }

    /** Does the same for a depth buffer. */
    public static PixelFormat ofDepth(int depthBits, int stencilBits, boolean isFloat) {
        if (isFloat) {
            return stencilBits > 0 ? DEPTH32F_STENCIL8 : DEPTH32F;
        }
        return switch (depthBits) {
            case 16 -> DEPTH16;
            case 32 -> DEPTH32;
            default -> stencilBits > 0 ? DEPTH24_STENCIL8 : DEPTH24;
        };
    }

    /** Returns the point of a framebuffer that it is attached at. */
    public int attachment() {
        return switch (format) {
            case Gl.DEPTH -> 0x8D00;
            case Gl.DEPTH_STENCIL -> 0x821A;
            default -> 0x8CE0;
        };
    }

    /** Whether it holds floating-point numbers, which may be above 1. */
    public boolean isFloat() {
        return type == Gl.HALF_FLOAT || type == Gl.FLOAT;
    }

    /** Whether sampling it decodes its values from sRGB. */
    public boolean isSrgb() {
        return this == SRGB8 || this == SRGB8_ALPHA8;
    }

    private static final class Gl {
        static final int RGB = 0x1907;
        static final int RGBA = 0x1908;
        static final int DEPTH = 0x1902;
        static final int DEPTH_STENCIL = 0x84F9;
        static final int UNSIGNED_BYTE = 0x1401;
        static final int UNSIGNED_SHORT = 0x1403;
        static final int UNSIGNED_INT = 0x1405;
        static final int FLOAT = 0x1406;
        static final int HALF_FLOAT = 0x140B;
    }
}
