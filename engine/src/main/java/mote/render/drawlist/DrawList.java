package mote.render.drawlist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything to draw in one frame. It is cleared and refilled for each frame, and keeps its storage. */
public final class DrawList {
    /**
     * Elements that are drawn in one call.
     *
     * @param first an index into {@link #floats}
     * @param count the number of elements there, which is 0 if they are computed on the GPU
     */
    public record Run(
            Primitive primitive,
            InstanceStyle style,
            int first,
            int count,
            @Nullable GpuDrawItem gpuItem) {}

    /**
     * Half a gigabyte, which is eight million billboards, or an eighth of a small heap. Elements beyond it are not
     * drawn.
     */
    private static final int MAX_FLOATS =
            (int) Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 8 / Float.BYTES);

    /**
     * Storage for more floats than this is released once most of it has been unused for {@link #SHRINK_DELAY_FRAMES}.
     */
    private static final int RETAINED_FLOATS = 1 << 20;

    private static final int SHRINK_DELAY_FRAMES = 300;

    private final List<Run> runs = new ArrayList<>();
    private float[] floats = new float[1 << 12];
    private int size;
    private @Nullable Primitive open;
    private InstanceStyle openStyle = InstanceStyle.PLAIN;
    private int openFirst;
    private int underusedFrames;

    private InstanceStyle style = InstanceStyle.PLAIN;

    public void clear() {
        underusedFrames = floats.length > RETAINED_FLOATS && size < floats.length / 8 ? underusedFrames + 1 : 0;
        if (underusedFrames > SHRINK_DELAY_FRAMES) {
            floats = new float[RETAINED_FLOATS];
        }
        runs.clear();
        size = 0;
        open = null;
        style = InstanceStyle.PLAIN;
    }

    /** Sets the style of what is added from now on. */
    public void setStyle(InstanceStyle newStyle) {
        style = newStyle;
    }

    /** Starts a run of this primitive, or continues the last run if it is drawn in the same way. */
    public void begin(Primitive primitive) {
        InstanceStyle needed = primitive.fadesWithDistance() ? style : style.unscaled();
        if (!primitive.equals(open) || !needed.equals(openStyle)) {
            close();
            open = primitive;
            openStyle = needed;
            openFirst = size;
        }
    }

    /** Adds the first {@code length} floats, a whole number of elements, unless one of them is NaN or infinite. */
    public void add(float[] elements, int length) {
        if (areFinite(elements, 0, length) && reserve(length)) {
            System.arraycopy(elements, 0, floats, size, length);
            commit(length);
        }
    }

    /** Makes room for some floats to be written after the first {@link #size}. Returns false if the list is full. */
    public boolean reserve(int length) {
        if (size + length > floats.length && size + length <= MAX_FLOATS) {
            floats = Arrays.copyOf(floats, Math.min(2 * (size + length), MAX_FLOATS));
        }
        return size + length <= floats.length;
    }

    /**
     * Commits what has been written there: a whole number of elements, which must be {@linkplain #areFinite finite}.
     */
    public void commit(int length) {
        size += length;
    }

    public static boolean areFinite(float[] values, int start, int end) {
        // Only an exponent of all ones carries into the sign.
        int carries = 0;
        for (int i = start; i < end; i++) {
            carries |= (Float.floatToRawIntBits(values[i]) & 0x7F800000) + 0x00800000;
        }
        return carries >= 0;
    }

    /** Adds a run whose elements are computed on the GPU. */
    public void add(Primitive primitive, GpuDrawItem gpuItem) {
        close();
        open = null;
        runs.add(new Run(primitive, style, size, 0, gpuItem));
    }

    /** Returns the runs in drawing order. None is empty. */
    public List<Run> runs() {
        close();
        return Collections.unmodifiableList(runs);
    }

    /** Returns the internal array, of which the first {@link #size} entries are in use. */
    public float[] floats() {
        return floats;
    }

    public int size() {
        return size;
    }

    private void close() {
        if (open != null && size > openFirst) {
            runs.add(new Run(open, openStyle, openFirst, (size - openFirst) / open.stride(), null));
        }
        openFirst = size;
    }
}
