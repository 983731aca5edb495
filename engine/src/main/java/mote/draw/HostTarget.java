package mote.draw;

import org.jspecify.annotations.Nullable;

/**
 * The framebuffer that a game is drawing into.
 *
 * @param depth null if it has no depth buffer, or particles are not to be tested against it
 */
public record HostTarget(
        Viewport viewport,
        PixelFormat color,
        ColorSpace colorSpace,
        @Nullable PixelFormat depth) {}
