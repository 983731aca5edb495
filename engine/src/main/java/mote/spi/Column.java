package mote.spi;

/**
 * One attribute of many particles, as an array for each component, which is called a lane: one for a number, three for
 * a vector, and four for a colour (r, g, b, a) or a rotation (a quaternion's x, y, z, w). All the columns of a batch
 * share their indices.
 */
public final class Column {
    private static final float[] NONE = {};
    private final float[][] components;

    // The same arrays, one load nearer, which counts where batches are small. A lane that it lacks is empty.
    private final float[] x;
    private final float[] y;
    private final float[] z;
    private final float[] w;

    /** Creates a column of zeros. Kernels are given their columns; this is for testing a kernel. */
    public Column(int components, int length) {
        this.components = new float[components][length];
        x = laneOrNone(0);
        y = laneOrNone(1);
        z = laneOrNone(2);
        w = laneOrNone(3);
    }

    public int lanes() {
        return components.length;
    }

    /** Returns the array of one component. It is not a copy. */
    public float[] lane(int component) {
        return components[component];
    }

    public float[] x() {
        return x;
    }

    public float[] y() {
        return y;
    }

    public float[] z() {
        return z;
    }

    public float[] w() {
        return w;
    }

    public void set(int index, float x, float y, float z) {
        this.x[index] = x;
        this.y[index] = y;
        this.z[index] = z;
    }

    private float[] laneOrNone(int component) {
        return component < components.length ? components[component] : NONE;
    }
}
