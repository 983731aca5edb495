package mote.draw;

/** The arguments of {@code glBlendFuncSeparate}. The equation is always an addition. */
public record Blend(int source, int destination, int sourceAlpha, int destinationAlpha) {}
