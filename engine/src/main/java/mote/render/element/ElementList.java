package mote.render.element;

import java.util.Arrays;
import java.util.List;
import mote.draw.DrawList;
import org.jspecify.annotations.Nullable;

/** All the elements of one frame. It is cleared and refilled for each frame, and keeps its storage. */
public final class ElementList implements DrawList.Floats {
    /** Elements that are drawn in the same way. It is valid until its list is cleared. */
    public static final class Run {
        private InstanceStyle style = PLAIN;
        private Primitive primitive;
        private @Nullable GpuDrawItem gpuItem;
        private int first;
        private int count;

        /** Creates an empty one. */
        public Run(Primitive primitive, @Nullable GpuDrawItem gpuItem) {
            this.primitive = primitive;
            this.gpuItem = gpuItem;
        }

        @SuppressWarnings("NullAway.Init") // It is filled in as soon as it is claimed.
        private Run() {}

        public Primitive primitive() {
            return primitive;
        }

        /** Other runs may share it, so do not change it. */
        public InstanceStyle style() {
            return style;
        }

        /** Returns an index into its list's {@linkplain ElementList#array array}. */
        public int first() {
            return first;
        }

        /** Returns the number of elements there, which is 0 if they are computed on the GPU. */
        public int count() {
            return count;
        }

        public @Nullable GpuDrawItem gpuItem() {
            return gpuItem;
        }
    }

    /**
     * Half a gigabyte, which is six million billboards, or an eighth of a small heap. Elements beyond it are not drawn.
     */
    private static final int MAX_FLOATS =
            (int) Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 8 / Float.BYTES);

    /**
     * Storage for more floats than this is released once most of it has been unused for {@link #SHRINK_DELAY_FRAMES}.
     */
    private static final int RETAINED_FLOATS = 1 << 20;

    private static final int SHRINK_DELAY_FRAMES = 300;

    /** Tags beyond this would not be exact as floats. */
    private static final int MAX_RUNS = (1 << 24) / Element.FLAG_RANGE;

    private static final InstanceStyle PLAIN = new InstanceStyle();

    private final ReusedList<Run> runs = new ReusedList<>(Run::new);
    private final ReusedList<InstanceStyle> styles = new ReusedList<>(InstanceStyle::new);
    private float[] floats = new float[1 << 12];
    private int size;
    private @Nullable Primitive open;

    private int openFirst;
    private int underusedFrames;

    private InstanceStyle style = PLAIN;
    private final LightList lights = new LightList();

    public void clear() {
        lights.clear();
        underusedFrames = floats.length > RETAINED_FLOATS && size < floats.length / 8 ? underusedFrames + 1 : 0;
        if (underusedFrames > SHRINK_DELAY_FRAMES) {
            floats = new float[RETAINED_FLOATS];
        }
        runs.reset();
        styles.reset();
        size = 0;
        open = null;
        openFirst = 0;
        style = PLAIN;
    }

    /** Sets the style of what is added from now on. */
    public void setStyle(InstanceStyle newStyle) {
        if (!newStyle.isSameAs(style)) {
            close();
            style = styles.claim();
            style.set(newStyle);
        }
    }

    /** Starts a run of this primitive, or continues the last run if it has the same one. */
    @SuppressWarnings("ReferenceEquality") // Runs of equal primitives share a draw call all the same.
    public void begin(Primitive primitive) {
        if (primitive != open) {
            close();
            open = primitive;
        }
    }

    /** Returns the {@linkplain Element#TAG tag} of an element with no flags, if it is added now. */
    public int tag() {
        return runs.size() * Element.FLAG_RANGE;
    }

    /** Adds an element whose tag holds only its flags, unless one of its floats is NaN or infinite. */
    public void add(float[] element) {
        if (areFinite(element, 0, Element.STRIDE) && reserve(Element.STRIDE)) {
            System.arraycopy(element, 0, floats, size, Element.STRIDE);
            floats[size + Element.TAG] += (float) tag();
            commit(Element.STRIDE);
        }
    }

    /** Adds all of another list. */
    public void addAll(ElementList other) {
        lights.addAll(other.lights);
        for (Run run : other.runs()) {
            setStyle(run.style());
            int length = run.count() * Element.STRIDE;
            if (run.gpuItem() != null) {
                add(run.primitive(), run.gpuItem());
            } else if (reserve(length)) {
                begin(run.primitive());
                System.arraycopy(other.floats, run.first(), floats, size, length);
                for (int at = size + Element.TAG; at < size + length; at += Element.STRIDE) {
                    floats[at] = floats[at] % Element.FLAG_RANGE + (float) tag();
                }
                commit(length);
            }
        }
    }

    /** Makes room for some floats to be written after the first {@link #size}. Returns false if the list is full. */
    public boolean reserve(int length) {
        int needed = length() + length;
        if (needed > floats.length && needed <= MAX_FLOATS) {
            floats = Arrays.copyOf(floats, Math.min(2 * needed, MAX_FLOATS));
        }
        return needed <= floats.length && runs.size() < MAX_RUNS;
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
        addRun(primitive, gpuItem);
    }

    public LightList lights() {
        return lights;
    }

    /** Returns the runs in drawing order. None is empty. */
    public List<Run> runs() {
        close();
        return runs;
    }

    /** Returns the internal array, of which the first {@link #size} entries are in use. */
    @Override
    public float[] array() {
        return floats;
    }

    /** Returns how many floats to upload. A shader reads one element beyond the one that it draws. */
    @Override
    public int length() {
        return size + Element.STRIDE;
    }

    public int size() {
        return size;
    }

    private void close() {
        if (open != null && size > openFirst) {
            addRun(open, null);
        }
        openFirst = size;
    }

    private void addRun(Primitive primitive, @Nullable GpuDrawItem gpuItem) {
        Run run = runs.claim();
        run.primitive = primitive;
        run.gpuItem = gpuItem;
        run.style = style;
        run.first = openFirst;
        run.count = (size - openFirst) / Element.STRIDE;
    }
}
