package mote.simulation.particle;

import java.util.Arrays;
import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.spi.Column;

/**
 * The arrays that one or more {@link ParticleBlock}s lie in. An {@link OptionalColumn} that is not stored is the column
 * that it would equal, if there is one, and otherwise {@link #ABSENT}.
 */
@SuppressWarnings("ReferenceEquality") // Columns are compared by identity on purpose.
final class ParticleColumns implements SimulationState {
    private static final int MIN_CAPACITY = 4;

    static final Column ABSENT = new Column(3, 0);
    static final Column NO_SPIN = new Column(3, ParticleBlock.SIZE);
    static final Column NO_ORIENTATION = new Column(3, ParticleBlock.SIZE);
    private static final Column NO_PHASE = new Column(1, ParticleBlock.SIZE);

    /** For a block that has not been given any room yet. */
    static final ParticleColumns EMPTY = new ParticleColumns(0, List.of());

    final int[] id;
    final int[] row;
    int[] seed;
    byte[] events = {};

    final Column lifetime;
    final Column position;
    final Column velocity;
    Column spawnTime = ABSENT;
    Column phase = ABSENT;
    Column rotation = ABSENT;
    Column color = ABSENT;
    Column scale = ABSENT;
    Column spin = NO_SPIN;
    Column shown;
    Column orientation = NO_ORIENTATION;
    Column travelVelocity;
    Column initialColor = ABSENT;
    Column initialScale = ABSENT;
    Column age = ABSENT;
    Column stuck = ABSENT;
    Column contact = ABSENT;
    Column unheldLifetime = ABSENT;
    Column firings = ABSENT;
    Column spinStep = ABSENT;

    /** The previous step's shown position and, if they are stored, colour and scale. */
    Column previousShown = ABSENT;

    Column previousColor = ABSENT;
    Column previousScale = ABSENT;

    /** All the lanes of those columns. */
    private float[][] arrays = {};

    ParticleColumns(int capacity, List<OptionalColumn> layout) {
        id = seed = new int[capacity];
        row = new int[capacity];
        lifetime = column(1);
        position = shown = column(3);
        velocity = travelVelocity = column(3);
        layout.forEach(this::add);
    }

    /** Leaves room to spare, so that a stream which has reached its steady count allocates no more. */
    static int capacityFor(int particles) {
        return Math.clamp(particles + particles / 2, MIN_CAPACITY, ParticleBlock.SIZE);
    }

    int capacity() {
        return id.length;
    }

    /** Returns how many 32-bit numbers it stores for each particle. */
    int wordsPerParticle() {
        return arrays.length + (seed == id ? 2 : 3);
    }

    /** {@linkplain Prefetch Prefetches} all entries below an index. */
    void prefetch(int end) {
        float sum = 0;
        for (int i = 0; i < end; i += Prefetch.FLOATS_PER_CACHE_LINE) {
            sum += (float) (id[i] + row[i] + seed[i] + events[i]);
        }
        for (float[] lane : arrays) {
            sum += Prefetch.sum(lane, 0, end);
        }
        Prefetch.consume(sum);
    }

    /**
     * Returns a sum that prefetches a long range of the arrays that most steps use. One loop reads them side by side.
     */
    float prefetchForStep(int start, int end) {
        float sum = 0;
        float[] clock = (age != ABSENT ? age : spawnTime).x();
        boolean hasBehaviors = color != ABSENT && initialColor != color;
        for (int i = start; i < end; i += Prefetch.FLOATS_PER_CACHE_LINE) {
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

    /** A new column starts as a copy of the one that has stood for it, or else as zeros. */
    void add(OptionalColumn column) {
        switch (column) {
            case VISUALS -> addVisuals();
            case SPAWN_VISUALS -> addSpawnVisuals(column(1));
            case PHASE -> phase = phase == NO_PHASE ? column(1) : phase;
            case SPIN -> spin = column(3);
            case SHOWN -> shown = copyOf(position);
            case ORIENTATION -> orientation = column(3);
            case TRAVEL_VELOCITY -> travelVelocity = copyOf(velocity);
            case SEED -> seed = id.clone();
            case STUCK -> stuck = column(1);
            case HELD -> unheldLifetime = column(1);
            case FIRINGS -> firings = column(1);
            case PREVIOUS -> addPrevious();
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
        if (spin != NO_SPIN && age != ABSENT && previousShown != ABSENT && spinStep == ABSENT) {
            spinStep = column(1);
        }
    }

    /** Copies one particle to columns with the same layout. */
    void copy(int from, ParticleColumns target, int to) {
        target.id[to] = id[from];
        target.row[to] = row[from];
        target.seed[to] = seed[from];
        for (int i = 0; i < arrays.length; i++) {
            target.arrays[i][to] = arrays[i][from];
        }
    }

    /** Does the same for a range, which may overlap its copy. */
    void copy(int from, ParticleColumns target, int to, int length) {
        if (length == 0) {
            return;
        }
        System.arraycopy(id, from, target.id, to, length);
        System.arraycopy(row, from, target.row, to, length);
        if (seed != id) {
            System.arraycopy(seed, from, target.seed, to, length);
        }
        for (int i = 0; i < arrays.length; i++) {
            System.arraycopy(arrays[i], from, target.arrays[i], to, length);
        }
    }

    private void addSpawnVisuals(Column phases) {
        phase = phases;
        spawnTime = column(1);
        rotation = column(4);
        initialColor = column(4);
        initialScale = column(3);
    }

    /** The colours and sizes start as the initial ones. */
    private void addVisuals() {
        if (rotation == ABSENT) {
            addSpawnVisuals(NO_PHASE);
        }
        color = initialColor;
        scale = initialScale;
        if (previousShown != ABSENT) {
            addPrevious();
        }
    }

    private void addPrevious() {
        previousShown = previousShown == ABSENT ? copyOf(shown) : previousShown;
        if (color != ABSENT) {
            previousColor = copyOf(color);
            previousScale = copyOf(scale);
        }
    }

    private Column column(int lanes) {
        Column column = new Column(lanes, capacity());
        arrays = Arrays.copyOf(arrays, arrays.length + lanes);
        for (int lane = 0; lane < lanes; lane++) {
            arrays[arrays.length - lanes + lane] = column.lane(lane);
        }
        return column;
    }

    private Column copyOf(Column original) {
        Column copy = column(original.lanes());
        ColumnMath.copy(original, copy, 0, capacity());
        return copy;
    }

    private static float sumAt(Column vectors, int index) {
        return vectors.x()[index] + vectors.y()[index] + vectors.z()[index];
    }
}
