package mote.module.neighbor;

import mote.spi.Column;

/** The particles near one particle, relative to it. */
public final class Neighbors {
    /** In a denser crowd the rest are ignored, which bounds the cost of a pile. */
    public static final int MOST = 48;

    /** Looked at for one particle, at most: cells hold particles that are out of reach too. */
    static final int MAX_CANDIDATES = 8 * MOST;

    /** Of the one particle. */
    final float[] place = new float[3];

    final float[] velocity = new float[3];
    final int[] slots = new int[MAX_CANDIDATES];
    final Column offset = new Column(3, MOST);
    final Column drift = new Column(3, MOST);
    final int[] stretches = new int[2 * SpatialHash.MAX_STRETCHES];
    int count;

    Neighbors() {}
}
