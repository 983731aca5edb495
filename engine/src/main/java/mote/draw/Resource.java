package mote.draw;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Describes something that lives on the GPU. A renderer creates it when it first meets the description, and finds it
 * again by that object's identity until it is {@linkplain Command.Release released}.
 */
public sealed interface Resource {
    /** What a sampler can read. */
    sealed interface Sampled extends Resource {}

    /**
     * A pair of shaders. Its one uniform block stays at binding 0.
     *
     * @param samplers their names, by texture unit. The linker may have dropped some.
     */
    record Program(String vertexShader, String fragmentShader, List<String> samplers) implements Resource {}

    /**
     * An image.
     *
     * @param levels makes the pixels of each mipmap level, with the row at v = 0 first and no padding
     * @param generatesMipmaps whether the renderer is to make the other levels from the only one that is given
     */
    record Texture(
            int width,
            int height,
            PixelFormat format,
            int minFilter,
            int magFilter,
            int wrap,
            Supplier<List<byte[]>> levels,
            boolean generatesMipmaps)
            implements Sampled {}

    /** Stands for the texture that holds {@link DrawList#table}. It is never loaded or released. */
    enum Table implements Sampled {
        INSTANCE
    }

    /** A vertex buffer that never changes. */
    record Mesh(Supplier<float[]> vertices) implements Resource {}

    /**
     * A framebuffer. With 0 samples its attachments are textures, and a sampler reads its colour (filtered) or else its
     * depth (unfiltered), clamped to the edge. With more they are renderbuffers, and are only copied from.
     */
    record Target(
            int width,
            int height,
            @Nullable PixelFormat color,
            @Nullable PixelFormat depth,
            int samples) implements Sampled {}
}
