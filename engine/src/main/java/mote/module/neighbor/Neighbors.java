package mote.module.neighbor;

import mote.spi.Column;

/** The particles near one particle, relative to it. */
public final class Neighbors {
    /** Further neighbours are ignored, which bounds the cost of a dense pile. */
    public static final int MAX_COUNT = 48;

    /** The limit on particles examined for one particle. Cells also hold particles that are out of range. */
    static final int MAX_CANDIDATES = 8 * MAX_COUNT;

    /** The position of the particle whose neighbours these are. */
    final float[] position = new float[3];

    final float[] velocity = new float[3];
    final int[] slots = new int[MAX_CANDIDATES];
    final Column offset = new Column(3, MAX_COUNT);
    final Column relativeVelocity = new Column(3, MAX_COUNT);
    final int[] slotRanges = new int[2 * SpatialHash.MAX_RANGES];
    int count;

    Neighbors() {}
}
