package mote.simulation.particle;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/**
 * Up to {@link #SIZE} particles, in columns. An {@link OptionalColumn} that is not stored reads as the column it would
 * equal, if there is one.
 */
@SuppressWarnings("ReferenceEquality") // Columns are compared by identity on purpose.
public final class ParticleBlock implements SimulationState {
    public static final int SIZE = 1024;

    /** The bits of the {@linkplain #fate event flags}. */
    public static final byte DEAD = 1;

    public static final byte STRUCK = 2;
    public static final byte ARRIVED = 4;

    private static final Column ABSENT = new Column(3, 0);
    private static final Column NO_SPIN = new Column(3, SIZE);

    private static final Column NO_PHASE = new Column(1, SIZE);
    private static final byte[] NO_FATES = new byte[SIZE];

    private final int[] id;
    private final int[] row;
    private int[] seed;
    private float[][] lanes = {};
    private final Column lifetime;
    private final Column position;
    private final Column velocity;
    private Column birth = ABSENT;
    private Column phase = NO_PHASE;
    private Column rotation = ABSENT;
    private Column color = ABSENT;
    private Column scale = ABSENT;
    private Column spin = NO_SPIN;
    private Column shown;
    private Column initialColor = ABSENT;
    private Column initialScale = ABSENT;

    private Column age = ABSENT;
    private Column stuck = ABSENT;
    private Column contact = ABSENT;
    private Column firings = ABSENT;
    /** Null once it stores its own visual attributes. */
    private @Nullable DerivedAttributeCache easel;

    /** The previous step's shown position and, if visual attributes are stored, rotation, colour and scale. */
    private List<Column> earlier = List.of();

    private byte[] fate = {};

    private int count;

    /** Without a cache of derived attributes, the optional columns must start with the visual attributes. */
    ParticleBlock(int capacity, Collection<OptionalColumn> columns, @Nullable DerivedAttributeCache easel) {
        id = seed = new int[capacity];
        row = new int[capacity];
        lifetime = column(1);
        position = shown = column(3);
        velocity = column(3);
        this.easel = easel;
        if (easel != null) {
            ParticleBlock canvas = easel.canvas(capacity);
            birth = canvas.birth;
            phase = canvas.phase;
            rotation = canvas.rotation;
            color = initialColor = canvas.color;
            scale = initialScale = canvas.scale;
        }
        columns.forEach(this::add);
    }

    /** Creates a block that belongs to no pool. */
    public static ParticleBlock with(OptionalColumn... columns) {
        return new ParticleBlock(SIZE, List.of(columns), null);
    }

    /** Returns how many particles it has room for. Only a pool's sole block has room for fewer than {@link #SIZE}. */
    int capacity() {
        return id.length;
    }

    public int count() {
        return count;
    }

    /** Returns the ids, which are unsigned and rise in spawn order. */
    public int[] id() {
        return id;
    }

    /** Returns the row of the emitter instance that spawned each particle. */
    public int[] row() {
        return row;
    }

    public int[] seed() {
        return seed;
    }

    /** Returns the spawn times, in seconds on the system's clock. */
    public Column birth() {
        return posed(birth);
    }

    public Column lifetime() {
        return lifetime;
    }

    public Column phase() {
        return posed(phase);
    }

    public Column position() {
        return position;
    }

    public Column velocity() {
        return velocity;
    }

    public Column rotation() {
        return posed(rotation);
    }

    /** Must not be written unless {@link #spins}. */
    public Column spin() {
        return spin;
    }

    public boolean spins() {
        return spin != NO_SPIN;
    }

    public Column shown() {
        return shown;
    }

    public Column color() {
        return posed(color);
    }

    public Column scale() {
        return posed(scale);
    }

    /** If its visual attributes are derived, makes sure that the shared columns hold this block's. */
    public void pose() {
        if (easel != null) {
            easel.pose(this);
        }
    }

    public Column initialColor() {
        return initialColor;
    }

    public Column initialScale() {
        return initialScale;
    }

    public boolean keepsAge() {
        return age != ABSENT;
    }

    /** Returns the ages in seconds. */
    public float[] age() {
        return age.x();
    }

    /** Returns flags for what has happened to each particle in the current step. They are 0 between steps. */
    public byte[] fate() {
        return fate;
    }

    public boolean sticks() {
        return stuck != ABSENT;
    }

    public float[] stuck() {
        return stuck.x();
    }

    public float[] firings() {
        return firings.x();
    }

    public Column contact() {
        return contact;
    }

    public boolean keepsEarlier() {
        return !earlier.isEmpty();
    }

    /**
     * {@linkplain Prefetch Prefetches} the arrays that most steps use, which takes a fifth off the step of a large
     * pool.
     */
    public void fetch() {
        float[] clock = keepsAge() ? age() : birth.x();
        boolean painted = initialColor != color;
        float sum = 0;
        for (int i = 0; i < count; i += Prefetch.FLOATS_IN_A_LINE) {
            float line = sumAt(position, i) + sumAt(velocity, i) + (clock[i] + lifetime.x()[i]);
            if (painted) {
                line += sumAt(scale, i)
                        + sumAt(initialScale, i)
                        + (color.w()[i] + initialColor.w()[i]);
            }
            sum += line;
        }
        Prefetch.keep(sum);
    }

    /** Saves a range's current state as its previous state, before a step changes it. */
    public void keepEarlier(int start, int end) {
        for (int i = 0; i < earlier.size(); i++) {
            ColumnMath.copy(present(i), earlier.get(i), start, end);
        }
    }

    /** Does the same for just the colours and sizes, from an index on. */
    public void keepEarlierLook(int start) {
        for (int i = 2; i < earlier.size(); i++) {
            ColumnMath.copy(present(i), earlier.get(i), start, count);
        }
    }

    /**
     * Returns where each particle was shown before the last step. The block must {@linkplain #keepsEarlier keep that}.
     */
    public Column earlierShown() {
        return earlier.getFirst();
    }

    /** Interpolates a loaded particle a fraction of the way back to its state before the last step. */
    public void rewind(int index, float share, SingleParticle body) {
        body.approach(body.shown, earlier.get(0), index, share);
        if (earlier.size() > 1) {
            body.approachRotation(earlier.get(1), index, share);
            body.approach(body.color, earlier.get(2), index, share);
            body.approach(body.scale, earlier.get(3), index, share);
        }
    }

    /** Does the same for all particles, into a block that has visual attributes. Its rotations are not normalised. */
    public void rewind(float share, ParticleBlock out) {
        for (int i = 0; i < 4; i++) {
            if (i < earlier.size()) {
                ColumnMath.mix(present(i), earlier.get(i), share, out.present(i), 0, count);
            } else {
                ColumnMath.copy(present(i), out.present(i), 0, count);
            }
        }
    }

    /** Returns the first index from {@code start} on whose event flags are not 0, or the count. */
    public int nextFated(int start) {
        int offset = Arrays.mismatch(fate, start, count, NO_FATES, start, count);
        return offset < 0 ? count : start + offset;
    }

    /** Records a particle's first collision of this step. */
    public void strike(int index, float x, float y, float z) {
        if (contact != ABSENT && (fate[index] & STRUCK) == 0) {
            fate[index] |= STRUCK;
            contact.set(index, x, y, z);
        }
    }

    /** Initialises an entry for a new particle that stores its own seed and age. */
    public void clearFor(int index, int newId, int newRow, int newSeed) {
        id[index] = newId;
        row[index] = newRow;
        seed[index] = newSeed;
        age()[index] = 0;
        if (sticks()) {
            stuck()[index] = 0;
        }
        if (firings != ABSENT) {
            firings()[index] = 0;
        }
    }

    /** Saves the current colour and size of a range as its initial values. */
    public void keepLook(int start, int end) {
        if (initialColor != color) {
            ColumnMath.copy(color, initialColor, start, end);
            ColumnMath.copy(scale, initialScale, start, end);
        }
    }

    void setCount(int newCount) {
        count = newCount;
    }

    void add(OptionalColumn column) {
        switch (column) {
            case GUISE -> storeGuise();
            case PHASE -> phase = copyOf(phase);
            case SPIN -> spin = copyOf(NO_SPIN);
            case SHOWN -> shown = copyOf(position);
            case SEED -> seed = id.clone();
            case STUCK -> stuck = column(1);
            case FIRINGS -> firings = column(1);
            case EARLIER -> keepEarlierToo();
            case CONTACT -> contact = column(3);
            case AGE -> {
                age = column(1);
                fate = new byte[capacity()];
            }
            case INITIAL_LOOK -> {
                initialColor = copyOf(color);
                initialScale = copyOf(scale);
            }
        }
    }

    /** Copies one particle to a block of the same pool. */
    void copy(int from, ParticleBlock target, int to) {
        target.id[to] = id[from];
        target.row[to] = row[from];
        target.seed[to] = seed[from];
        for (int component = 0; component < lanes.length; component++) {
            target.lanes[component][to] = lanes[component][from];
        }
    }

    /** Copies a range to a block of the same pool, which may be this one. The pool must store seeds. */
    void copy(int from, ParticleBlock target, int to, int length) {
        System.arraycopy(id, from, target.id, to, length);
        System.arraycopy(row, from, target.row, to, length);
        System.arraycopy(seed, from, target.seed, to, length);
        for (int component = 0; component < lanes.length; component++) {
            System.arraycopy(lanes[component], from, target.lanes[component], to, length);
        }
    }

    /** Closes the gaps that dead particles leave, one run of survivors at a time. */
    void removeDead() {
        int kept = 0;
        for (int start = 0; start < count; ) {
            int end = nextFated(start);
            if (kept < start && start < end) {
                copy(start, this, kept, end - start);
            }
            kept += end - start;
            start = end + 1;
        }
        Arrays.fill(fate, 0, count, (byte) 0);
        count = kept;
    }

    /** Returns how many 32-bit numbers it stores for each particle. */
    int numbers() {
        return lanes.length + (seed == id ? 2 : 3);
    }

    /** Copies the derived visual attributes into columns of its own. */
    private void storeGuise() {
        if (easel != null) {
            easel.wipe();
            easel.pose(this);
        }
        birth = easel == null ? column(1) : copyOf(birth);
        phase = easel == null ? NO_PHASE : copyOf(phase);
        rotation = easel == null ? column(4) : copyOf(rotation);
        color = initialColor = easel == null ? column(4) : copyOf(color);
        scale = initialScale = easel == null ? column(3) : copyOf(scale);
        easel = null;
        if (keepsEarlier()) {
            keepEarlierToo();
        }
    }

    private void keepEarlierToo() {
        Column place = keepsEarlier() ? earlierShown() : copyOf(shown);
        earlier = easel == null ? List.of(place, copyOf(rotation), copyOf(color), copyOf(scale)) : List.of(place);
    }

    /** Returns a current column, by its index in {@link #earlier}. */
    private Column present(int which) {
        return switch (which) {
            case 0 -> shown;
            case 1 -> rotation();
            case 2 -> color();
            default -> scale();
        };
    }

    private static float sumAt(Column vectors, int index) {
        return vectors.x()[index] + vectors.y()[index] + vectors.z()[index];
    }

    private Column posed(Column column) {
        pose();
        return column;
    }

    private Column column(int laneCount) {
        Column column = new Column(laneCount, capacity());
        lanes = Arrays.copyOf(lanes, lanes.length + laneCount);
        for (int component = 0; component < laneCount; component++) {
            lanes[lanes.length - laneCount + component] = column.lane(component);
        }
        return column;
    }

    private Column copyOf(Column original) {
        Column copy = column(original.lanes());
        ColumnMath.copy(original, copy, 0, capacity());
        return copy;
    }
}
