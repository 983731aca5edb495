package mote.draw;

/** A rectangle of a framebuffer, in pixels from its bottom left corner. */
public record Viewport(int x, int y, int width, int height) {}
