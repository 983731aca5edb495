package mote.draw;

/**
 * One input of a vertex shader. Its size, stride and offset are numbers of floats.
 *
 * @param perInstance whether it reads the draw list's vertices with a divisor of 1, instead of the mesh with one of 0
 */
public record VertexAttribute(int location, int size, int stride, int offset, boolean perInstance) {}
