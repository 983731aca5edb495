package mote.base.math;

/** A width and a height, or a point on a sprite. */
public record Vec2(float x, float y) {}
