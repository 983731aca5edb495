package mote.spi;

/** Euler angles in degrees: about the fixed X axis, then the fixed Y, then the fixed Z. */
public record Rotation(float x, float y, float z) {}
