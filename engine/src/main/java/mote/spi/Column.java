package mote.spi;

/**
 * One attribute of many particles, as an array for each component, which is called a lane: one for a number, three for
 * a vector, and four for a colour (r, g, b, a) or a rotation (a quaternion's x, y, z, w). All the columns of a batch
 * share their indices.
 */
public final class Column {
    private final float[][] components;

    /** Creates a column of zeros. Kernels are given their columns; this is for testing a kernel. */
    public Column(int components, int length) {
        this.components = new float[components][length];
    }

    public int lanes() {
        return components.length;
    }

    /** Returns the array of one component. It is not a copy. */
    public float[] lane(int component) {
        return components[component];
    }

    public float[] x() {
        return components[0];
    }

    public float[] y() {
        return components[1];
    }

    public float[] z() {
        return components[2];
    }

    public float[] w() {
        return components[3];
    }

    public void set(int index, float x, float y, float z) {
        components[0][index] = x;
        components[1][index] = y;
        components[2][index] = z;
    }
}
