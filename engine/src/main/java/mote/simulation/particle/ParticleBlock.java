package mote.simulation.particle;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.base.math.ColumnMath;
import mote.base.math.MatrixMath;
import mote.base.state.SimulationState;
import mote.spi.Column;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/**
 * Up to {@link #SIZE} particles, in columns. An {@link OptionalColumn} that is not stored reads as the column it would
 * equal, if there is one.
 */
@SuppressWarnings("ReferenceEquality") // Columns are compared by identity on purpose.
public final class ParticleBlock implements SimulationState {
    public static final int SIZE = 1024;

    /** The bits of the {@linkplain #events event flags}. */
    public static final byte DEAD = 1;

    public static final byte COLLIDED = 2;
    public static final byte ARRIVED = 4;

    private static final int SMALL = 128;

    private static final Column ABSENT = new Column(3, 0);
    private static final Column NO_SPIN = new Column(3, SIZE);

    private static final Column NO_ORIENTATION = new Column(3, SIZE);
    private static final Column NO_PHASE = new Column(1, SIZE);
    private static final byte[] NO_EVENTS = new byte[SIZE];

    private final int[] id;
    private final int[] row;
    private int[] seed;
    private float[][] arrays = {};
    private final Column lifetime;
    private final Column position;
    private final Column velocity;
    private Column spawnTime = ABSENT;
    private Column phase = ABSENT;
    private Column rotation = ABSENT;
    private Column color = ABSENT;
    private Column scale = ABSENT;
    private Column spin = NO_SPIN;
    private Column shown;
    private Column orientation = NO_ORIENTATION;
    private Column travelVelocity;
    private Column initialColor = ABSENT;
    private Column initialScale = ABSENT;

    private Column age = ABSENT;
    private Column stuck = ABSENT;
    private Column contact = ABSENT;
    private Column unheldLifetime = ABSENT;
    private Column firings = ABSENT;
    private Column spinStep = ABSENT;
    /** It computes the visual attributes that are absent. Null once there are none. */
    private @Nullable DerivedAttributeCache derivedCache;

    /** The previous step's shown position and, if they are stored, colour and scale. */
    private Column previousShown = ABSENT;

    private Column previousColor = ABSENT;
    private Column previousScale = ABSENT;

    private byte[] events = {};

    private int count;

    /** Without a cache of derived attributes, the optional columns must start with the visual attributes. */
    ParticleBlock(int capacity, Collection<OptionalColumn> columns, @Nullable DerivedAttributeCache derivedCache) {
        id = seed = new int[capacity];
        row = new int[capacity];
        lifetime = column(1);
        position = shown = column(3);
        velocity = travelVelocity = column(3);
        this.derivedCache = derivedCache;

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
    public Column spawnTime() {
        return spawnTime != ABSENT ? spawnTime : derived().spawnTime;
    }

    public Column lifetime() {
        return lifetime;
    }

    public Column phase() {
        return phase != ABSENT ? phase : derived().phase;
    }

    public Column position() {
        return position;
    }

    public Column velocity() {
        return velocity;
    }

    /** Returns the velocities at which particles are seen to move. Must not be written unless {@link #tracksTravel}. */
    public Column travelVelocity() {
        return travelVelocity;
    }

    public boolean tracksTravel() {
        return travelVelocity != velocity;
    }

    public Column rotation() {
        return rotation != ABSENT ? rotation : derived().rotation;
    }

    /** Must not be written unless {@link #spins}. */
    public Column spin() {
        return spin;
    }

    public boolean spins() {
        return spin != NO_SPIN;
    }

    /** Returns the x, y and z of unit quaternions whose w is not negative. Must not be written unless it is stored. */
    public Column orientation() {
        return orientation;
    }

    /** Whether it has {@link #spinStep}: only spinning {@code mote} particles that are drawn between steps do. */
    public boolean keepsSpinStep() {
        return spinStep != ABSENT;
    }

    /**
     * Returns the seconds of its spin that each particle makes in a whole step at present. Two rotations alone cannot
     * tell how far, or which way, it turned between them.
     */
    public float[] spinStep() {
        return spinStep.x();
    }

    public Column shown() {
        return shown;
    }

    public Column color() {
        return color != ABSENT ? color : derived().color;
    }

    public Column scale() {
        return scale != ABSENT ? scale : derived().scale;
    }

    /** Whether it stores colours and sizes as they are now, instead of computing them on demand. */
    public boolean storesVisuals() {
        return color != ABSENT;
    }

    /** Whether it stores rotations and initial colours and sizes, instead of computing them from seeds. */
    public boolean storesSpawnVisuals() {
        return rotation != ABSENT;
    }

    /** Returns where a new particle's colour is to be written. */
    public Column spawnColor() {
        return storesSpawnVisuals() && !storesVisuals() ? initialColor : color();
    }

    public Column spawnScale() {
        return storesSpawnVisuals() && !storesVisuals() ? initialScale : scale();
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
    public byte[] events() {
        return events;
    }

    public boolean sticks() {
        return stuck != ABSENT;
    }

    public float[] stuck() {
        return stuck.x();
    }

    public boolean canHold() {
        return unheldLifetime != ABSENT;
    }

    /** Returns the lifetimes that particles were spawned with. A hold lengthens {@link #lifetime} as they age. */
    public float[] unheldLifetime() {
        return unheldLifetime.x();
    }

    public float[] firings() {
        return firings.x();
    }

    public Column contact() {
        return contact;
    }

    public boolean keepsPrevious() {
        return previousShown != ABSENT;
    }

    /** {@linkplain Prefetch Prefetches} the way to its arrays. */
    public int prefetchColumns() {
        return count + arrays.length + shown.lanes() + lifetime.lanes() + age.lanes();
    }

    /** Prefetches all the arrays of a small block, or the start of those of a larger one. */
    public float prefetchAll() {
        float sum = events.length;
        for (int i = 0; i < Math.min(count, SMALL); i += Prefetch.FLOATS_PER_CACHE_LINE) {
            sum += id[i] + row[i] + seed[i];
            for (float[] array : arrays) {
                sum += array[i];
            }
        }
        return sum;
    }

    /** Does the same for the arrays that most {@code mote} particles are drawn from. */
    public float prefetchShown() {
        float sum = 0;
        for (int i = 0; i < Math.min(count, SMALL); i += Prefetch.FLOATS_PER_CACHE_LINE) {
            sum += sumAt(shown, i) + (age()[i] + lifetime.x()[i] + seed[i]);
            if (storesSpawnVisuals()) {
                sum += sumAt(initialColor, i)
                        + sumAt(initialScale, i)
                        + (initialColor.w()[i] + rotation.z()[i] + rotation.w()[i]);
            }
        }
        return sum;
    }

    /** Prefetches the arrays that most steps use, unless it is small. */
    public float prefetch() {
        float sum = 0;
        float[] clock = keepsAge() ? age() : spawnTime.x();
        boolean hasBehaviors = storesVisuals() && initialColor != color;
        for (int i = 0; count > SMALL && i < count; i += Prefetch.FLOATS_PER_CACHE_LINE) {
            float line = sumAt(position, i) + sumAt(velocity, i) + (clock[i] + lifetime.x()[i]);
            if (hasBehaviors) {
                line += sumAt(scale, i)
                        + sumAt(initialScale, i)
                        + (color.w()[i] + initialColor.w()[i]);
            }
            sum += line;
        }
        return sum;
    }

    /** Saves a range's current state as its previous state, before a step changes it. */
    public void savePrevious(int start, int end) {
        if (keepsPrevious() && start < end) {
            ColumnMath.copy(shown, previousShown, start, end);
            savePreviousVisuals(start, end);
        }
    }

    /** Does the same for just the colours and sizes. */
    public void savePreviousVisuals(int start, int end) {
        if (previousColor != ABSENT) {
            ColumnMath.copy(color, previousColor, start, end);
            ColumnMath.copy(scale, previousScale, start, end);
        }
    }

    /**
     * Returns where each particle was shown before the last step. The block must {@linkplain #keepsPrevious keep that}.
     */
    public Column previousShown() {
        return previousShown;
    }

    /** Interpolates a loaded particle a fraction of the way back to its state before the last step. */
    public void interpolateBack(int index, float fraction, SingleParticle particle) {
        particle.approach(particle.shown, previousShown, index, fraction);
        if (keepsSpinStep()) {
            particle.loadTurned(this, index, -fraction * spinStep()[index]);
        }
        if (previousColor != ABSENT) {
            particle.approach(particle.color, previousColor, index, fraction);
            particle.approach(particle.scale, previousScale, index, fraction);
        }
    }

    /** Does the same for the stored colours and sizes of all particles, into another block. */
    public void interpolateVisualsBack(float fraction, ParticleBlock out) {
        ColumnMath.mix(color, previousColor, fraction, out.color, 0, count);
        ColumnMath.mix(scale, previousScale, fraction, out.scale, 0, count);
    }

    /** Returns the end of the particles that have the same emitter instance as the one at an index. */
    public int endOfRow(int start) {
        int end = start + 1;
        while (end < count && row[end] == row[start]) {
            end++;
        }
        return end;
    }

    /** Returns the first index from {@code start} on whose event flags are not 0, or the count. */
    public int nextWithEvent(int start) {
        int offset = Arrays.mismatch(events, start, count, NO_EVENTS, start, count);
        return offset < 0 ? count : start + offset;
    }

    /** Records a particle's first collision of this step. */
    public void recordCollision(int index, float x, float y, float z) {
        if (contact != ABSENT && (events[index] & COLLIDED) == 0) {
            events[index] |= COLLIDED;
            contact.set(index, x, y, z);
        }
    }

    /** Initialises an entry for a new particle that stores its own seed and age. */
    public void initialize(int index, int newId, int newRow, int newSeed) {
        id[index] = newId;
        row[index] = newRow;
        seed[index] = newSeed;
        age()[index] = 0;
        if (sticks()) {
            stuck()[index] = 0;
        }
        if (orientation != NO_ORIENTATION) {
            orientation.set(index, 0, 0, 0);
        }
        if (firings != ABSENT) {
            firings()[index] = 0;
        }
    }

    /** Saves the current colour and size of a range as its initial values. */
    public void saveInitialVisuals(int start, int end) {
        if (storesVisuals() && initialColor != color) {
            ColumnMath.copy(color, initialColor, start, end);
            ColumnMath.copy(scale, initialScale, start, end);
        }
    }

    /** Applies a matrix to its positions and velocities. */
    public void transform(Matrix3fc matrix) {
        Stream.of(position, shown, velocity, travelVelocity, keepsPrevious() ? previousShown() : shown)
                .distinct()
                .forEach(column -> MatrixMath.transform(matrix, column, column, 0, count));
    }

    /** Moves where a particle is shown, in this step and the previous one. */
    public void moveShown(int index, float[] move) {
        ColumnMath.add(shown, index, move[0], move[1], move[2]);
        if (keepsPrevious()) {
            ColumnMath.add(previousShown(), index, move[0], move[1], move[2]);
        }
    }

    void setCount(int newCount) {
        count = newCount;
    }

    void add(OptionalColumn column) {
        switch (column) {
            case VISUALS -> storeVisuals();
            case SPAWN_VISUALS -> storeSpawnVisuals();
            case PHASE -> phase = phase == NO_PHASE ? copyOf(NO_PHASE) : phase;
            case SPIN -> spin = copyOf(NO_SPIN);
            case SHOWN -> shown = copyOf(position);
            case ORIENTATION -> orientation = column(3);
            case TRAVEL_VELOCITY -> travelVelocity = copyOf(velocity);
            case SEED -> seed = id.clone();
            case STUCK -> stuck = column(1);
            case HELD -> unheldLifetime = column(1);
            case FIRINGS -> firings = column(1);
            case PREVIOUS -> addPreviousColumns();
            case CONTACT -> contact = column(3);
            case AGE -> {
                age = column(1);
                events = new byte[capacity()];
            }
            case INITIAL_VISUALS -> {
                initialColor = initialColor == color ? copyOf(color) : initialColor;
                initialScale = initialScale == scale ? copyOf(scale) : initialScale;
            }
        }
        if (spins() && keepsAge() && keepsPrevious() && !keepsSpinStep()) {
            spinStep = column(1);
        }
    }

    /** Copies one particle to a block of the same pool. */
    void copy(int from, ParticleBlock target, int to) {
        target.id[to] = id[from];
        target.row[to] = row[from];
        target.seed[to] = seed[from];
        for (int component = 0; component < arrays.length; component++) {
            target.arrays[component][to] = arrays[component][from];
        }
    }

    /** Copies a range to a block of the same pool, which may be this one. The pool must store seeds. */
    void copy(int from, ParticleBlock target, int to, int length) {
        System.arraycopy(id, from, target.id, to, length);
        System.arraycopy(row, from, target.row, to, length);
        System.arraycopy(seed, from, target.seed, to, length);
        for (int component = 0; component < arrays.length; component++) {
            System.arraycopy(arrays[component], from, target.arrays[component], to, length);
        }
    }

    /** Closes the gaps that dead particles leave, one run of survivors at a time. */
    void removeDead() {
        int kept = 0;
        for (int start = 0; start < count; ) {
            int end = nextWithEvent(start);
            if (kept < start && start < end) {
                copy(start, this, kept, end - start);
            }
            kept += end - start;
            start = end + 1;
        }
        Arrays.fill(events, 0, count, (byte) 0);
        count = kept;
    }

    /** Returns how many 32-bit numbers it stores for each particle. */
    int wordsPerParticle() {
        return arrays.length + (seed == id ? 2 : 3);
    }

    /** The cache, if any, must derive the initial colours and sizes at present. */
    private void storeSpawnVisuals() {
        // Blocks of one pool must have the same arrays, whether or not they hold particles.
        Column ownPhase = derivedCache == null ? NO_PHASE : count == 0 ? column(1) : copyOf(phase());
        spawnTime = count == 0 ? column(1) : copyOf(spawnTime());
        Column derivedRotation = count == 0 ? column(4) : copyOf(rotation());
        initialColor = count == 0 ? column(4) : copyOf(color());
        initialScale = count == 0 ? column(3) : copyOf(scale());
        rotation = derivedRotation;
        phase = ownPhase;
    }

    /** Its colours and sizes start as the initial ones. */
    private void storeVisuals() {
        if (!storesSpawnVisuals()) {
            storeSpawnVisuals();
        }
        color = initialColor;
        scale = initialScale;
        derivedCache = null;
        if (keepsPrevious()) {
            addPreviousColumns();
        }
    }

    private void addPreviousColumns() {
        previousShown = keepsPrevious() ? previousShown : copyOf(shown);
        if (storesVisuals()) {
            previousColor = copyOf(color);
            previousScale = copyOf(scale);
        }
    }

    private static float sumAt(Column vectors, int index) {
        return vectors.x()[index] + vectors.y()[index] + vectors.z()[index];
    }

    private ParticleBlock derived() {
        return Objects.requireNonNull(derivedCache).columnsOf(this);
    }

    private Column column(int componentCount) {
        Column column = new Column(componentCount, capacity());
        arrays = Arrays.copyOf(arrays, arrays.length + componentCount);
        for (int component = 0; component < componentCount; component++) {
            arrays[arrays.length - componentCount + component] = column.lane(component);
        }
        return column;
    }

    private Column copyOf(Column original) {
        Column copy = column(original.lanes());
        ColumnMath.copy(original, copy, 0, capacity());
        return copy;
    }
}
