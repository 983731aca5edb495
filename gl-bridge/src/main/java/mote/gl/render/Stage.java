package mote.gl.render;

import mote.spi.Rgba;

/**
 * What lies behind the particles. It appears the same through every look.
 *
 * @param background in linear light, clamped to 0..1; its alpha is ignored
 * @param grid whether to draw lines a metre apart on y = 0, which hide nothing
 */
public record Stage(Rgba background, boolean grid) {
    public static final Stage BLACK = new Stage(new Rgba(0, 0, 0, 1), false);
}
