package mote.spi;

/**
 * One attribute of many particles, as an array for each component, which is called a lane: one for a number, three for
 * a vector, and four for a colour (r, g, b, a) or a rotation (a quaternion's x, y, z, w). All the columns of a batch
 * share their indices.
 */
public final class Column {
    private final float[][] lanes;

    /** Creates a column of zeros. Kernels are given their columns; this is for testing a kernel. */
    public Column(int lanes, int length) {
        this.lanes = new float[lanes][length];
    }

    public int lanes() {
        return lanes.length;
    }

    /** Returns the array of one component. It is not a copy. */
    public float[] lane(int lane) {
        return lanes[lane];
    }

    public float[] x() {
        return lanes[0];
    }

    public float[] y() {
        return lanes[1];
    }

    public float[] z() {
        return lanes[2];
    }

    public float[] w() {
        return lanes[3];
    }

    public void set(int index, float x, float y, float z) {
        lanes[0][index] = x;
        lanes[1][index] = y;
        lanes[2][index] = z;
    }
}
