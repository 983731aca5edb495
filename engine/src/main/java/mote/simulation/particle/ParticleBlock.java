package mote.simulation.particle;

import static mote.simulation.particle.ParticleColumns.ABSENT;
import static mote.simulation.particle.ParticleColumns.NO_ORIENTATION;
import static mote.simulation.particle.ParticleColumns.NO_SPIN;

import java.util.Arrays;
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
 * Up to {@link #SIZE} particles of one pool, at the indices from {@link #start} to {@link #end} of some columns. A
 * small block may share those with the blocks of other pools. Any other starts at 0.
 */
@SuppressWarnings("ReferenceEquality") // Columns are compared by identity on purpose.
public final class ParticleBlock implements SimulationState {
    /** No index of any column reaches it. */
    public static final int SIZE = 1024;

    /** The bits of the {@linkplain #events event flags}. */
    public static final byte DEAD = 1;

    public static final byte COLLIDED = 2;
    public static final byte ARRIVED = 4;

    private static final int SMALL = 128;
    private static final byte[] NO_EVENTS = new byte[SIZE];

    /** It computes the visual attributes that are not stored. Without one, all are. */
    private final @Nullable DerivedAttributeCache derivedCache;

    private ParticleColumns columns = ParticleColumns.EMPTY;
    private int start;
    private int end;

    /** The index up to which it may grow. */
    int limit;

    /** Null unless it lies there. */
    @Nullable
    SharedColumns shared;

    /** How much room to grow in it is left with, whenever it is packed among other blocks. */
    int headroom;

    /** Creates one with no room. */
    ParticleBlock(@Nullable DerivedAttributeCache derivedCache) {
        this.derivedCache = derivedCache;
    }

    /** Creates a block that belongs to no pool. The columns must start with the visual attributes. */
    public static ParticleBlock with(OptionalColumn... layout) {
        ParticleBlock block = new ParticleBlock(null);
        block.moveToOwnColumns(SIZE, List.of(layout));
        return block;
    }

    public int start() {
        return start;
    }

    /** Returns the index after the last. */
    public int end() {
        return end;
    }

    public int count() {
        return end - start;
    }

    /** Returns how many particles it has room for. */
    int capacity() {
        return limit - start;
    }

    /** Returns how many entries there are in its own columns, or its share of those that it shares. */
    int allocatedCapacity() {
        return shared != null ? shared.capacityPerBlock() : limit;
    }

    /** Returns how many unused entries lie between another block and this one; −1 unless this is the next one. */
    public int gapAfter(ParticleBlock other) {
        return columns == other.columns && start == other.limit ? start - other.end : -1;
    }

    /** Returns a number by which the blocks that share columns sort next to each other, in order. */
    public int sortKey() {
        return shared == null ? 0 : shared.serial * SIZE + start;
    }

    /** Returns the ids, which are unsigned and rise in spawn order. */
    public int[] id() {
        return columns.id;
    }

    /** Returns the row of the emitter instance that spawned each particle. */
    public int[] row() {
        return columns.row;
    }

    public int[] seed() {
        return columns.seed;
    }

    /** Returns the spawn times, in seconds on the system's clock. */
    public Column spawnTime() {
        return columns.spawnTime != ABSENT ? columns.spawnTime : derived().spawnTime();
    }

    public Column lifetime() {
        return columns.lifetime;
    }

    public Column phase() {
        return columns.phase != ABSENT ? columns.phase : derived().phase();
    }

    public Column position() {
        return columns.position;
    }

    public Column velocity() {
        return columns.velocity;
    }

    /** Returns the velocities at which particles are seen to move. Must not be written unless {@link #tracksTravel}. */
    public Column travelVelocity() {
        return columns.travelVelocity;
    }

    public boolean tracksTravel() {
        return columns.travelVelocity != columns.velocity;
    }

    public Column rotation() {
        return columns.rotation != ABSENT ? columns.rotation : derived().rotation();
    }

    /** Must not be written unless {@link #spins}. */
    public Column spin() {
        return columns.spin;
    }

    public boolean spins() {
        return columns.spin != NO_SPIN;
    }

    /** Returns the x, y and z of unit quaternions whose w is not negative. Must not be written unless it is stored. */
    public Column orientation() {
        return columns.orientation;
    }

    /** Whether it has {@link #spinStep}: only spinning {@code mote} particles that are drawn between steps do. */
    public boolean keepsSpinStep() {
        return columns.spinStep != ABSENT;
    }

    /**
     * Returns the seconds of its spin that each particle makes in a whole step at present. Two rotations alone cannot
     * tell how far, or which way, it turned between them.
     */
    public float[] spinStep() {
        return columns.spinStep.x();
    }

    public Column shown() {
        return columns.shown;
    }

    public Column color() {
        return columns.color != ABSENT ? columns.color : derived().color();
    }

    public Column scale() {
        return columns.scale != ABSENT ? columns.scale : derived().scale();
    }

    /** Whether it stores colours and sizes as they are now, instead of computing them on demand. */
    public boolean storesVisuals() {
        return columns.color != ABSENT;
    }

    /** Whether it stores rotations and initial colours and sizes, instead of computing them from seeds. */
    public boolean storesSpawnVisuals() {
        return columns.rotation != ABSENT;
    }

    /** Returns where a new particle's colour is to be written. */
    public Column spawnColor() {
        return storesSpawnVisuals() && !storesVisuals() ? columns.initialColor : color();
    }

    public Column spawnScale() {
        return storesSpawnVisuals() && !storesVisuals() ? columns.initialScale : scale();
    }

    public Column initialColor() {
        return columns.initialColor;
    }

    public Column initialScale() {
        return columns.initialScale;
    }

    public boolean keepsAge() {
        return columns.age != ABSENT;
    }

    /** Returns the ages in seconds. */
    public float[] age() {
        return columns.age.x();
    }

    /** Returns flags for what has happened to each particle in the current step. They are 0 between steps. */
    public byte[] events() {
        return columns.events;
    }

    public boolean sticks() {
        return columns.stuck != ABSENT;
    }

    public float[] stuck() {
        return columns.stuck.x();
    }

    public boolean canHold() {
        return columns.unheldLifetime != ABSENT;
    }

    /** Returns the lifetimes that particles were spawned with. A hold lengthens {@link #lifetime} as they age. */
    public float[] unheldLifetime() {
        return columns.unheldLifetime.x();
    }

    public float[] firings() {
        return columns.firings.x();
    }

    public Column contact() {
        return columns.contact;
    }

    public boolean keepsPrevious() {
        return columns.previousShown != ABSENT;
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} what most steps use of it, unless it is small. */
    public float prefetch() {
        return count() > SMALL ? columns.prefetchForStep(start, end) : 0;
    }

    /** Saves a range's current state as its previous state, before a step changes it. */
    public void savePrevious(int from, int to) {
        if (keepsPrevious() && from < to) {
            ColumnMath.copy(columns.shown, columns.previousShown, from, to);
            savePreviousVisuals(from, to);
        }
    }

    /** Does the same for just the colours and sizes. */
    public void savePreviousVisuals(int from, int to) {
        if (columns.previousColor != ABSENT) {
            ColumnMath.copy(columns.color, columns.previousColor, from, to);
            ColumnMath.copy(columns.scale, columns.previousScale, from, to);
        }
    }

    /**
     * Returns where each particle was shown before the last step. The block must {@linkplain #keepsPrevious keep that}.
     */
    public Column previousShown() {
        return columns.previousShown;
    }

    /** Interpolates a loaded particle a fraction of the way back to its state before the last step. */
    public void interpolateBack(int index, float fraction, SingleParticle particle) {
        particle.approach(particle.shown, columns.previousShown, index, fraction);
        if (keepsSpinStep()) {
            particle.turn(this, index, -fraction * spinStep()[index]);
        }
        if (columns.previousColor != ABSENT) {
            particle.approach(particle.color, columns.previousColor, index, fraction);
            particle.approach(particle.scale, columns.previousScale, index, fraction);
        }
    }

    /** Does the same for the stored colours and sizes of a range, each by its own fraction, into another block. */
    public void interpolateVisualsBack(float[] fractions, ParticleBlock out, int from, int to) {
        ColumnMath.mix(columns.color, columns.previousColor, fractions, out.color(), from, to);
        ColumnMath.mix(columns.scale, columns.previousScale, fractions, out.scale(), from, to);
    }

    /** Returns the end of the particles that have the same emitter instance as the one at an index. */
    public int endOfRow(int from) {
        int to = from + 1;
        while (to < end && columns.row[to] == columns.row[from]) {
            to++;
        }
        return to;
    }

    /** Returns the first index from one on whose event flags are not 0, or its end. */
    public int nextWithEvent(int from) {
        int offset = Arrays.mismatch(columns.events, from, end, NO_EVENTS, from, end);
        return offset < 0 ? end : from + offset;
    }

    /** Records a particle's first collision of this step. */
    public void recordCollision(int index, float x, float y, float z) {
        if (columns.contact != ABSENT && (columns.events[index] & COLLIDED) == 0) {
            columns.events[index] |= COLLIDED;
            columns.contact.set(index, x, y, z);
        }
    }

    /** Initialises an entry for a new particle that stores its own seed and age. */
    public void initialize(int index, int newId, int newRow, int newSeed) {
        columns.id[index] = newId;
        columns.row[index] = newRow;
        columns.seed[index] = newSeed;
        age()[index] = 0;
        if (sticks()) {
            stuck()[index] = 0;
        }
        if (columns.orientation != NO_ORIENTATION) {
            columns.orientation.set(index, 0, 0, 0);
        }
        if (columns.firings != ABSENT) {
            firings()[index] = 0;
        }
    }

    /** Saves the current colour and size of a range as its initial values. */
    public void saveInitialVisuals(int from, int to) {
        if (storesVisuals() && columns.initialColor != columns.color) {
            ColumnMath.copy(columns.color, columns.initialColor, from, to);
            ColumnMath.copy(columns.scale, columns.initialScale, from, to);
        }
    }

    /** Applies a matrix to its positions and velocities. */
    public void transform(Matrix3fc matrix) {
        Stream.of(
                        columns.position,
                        columns.shown,
                        columns.velocity,
                        columns.travelVelocity,
                        keepsPrevious() ? previousShown() : columns.shown)
                .distinct()
                .forEach(column -> MatrixMath.transform(matrix, column, column, start, end));
    }

    /** Moves where a particle is shown, in this step and the previous one. */
    public void moveShown(int index, float[] move) {
        ColumnMath.add(columns.shown, index, move[0], move[1], move[2]);
        if (keepsPrevious()) {
            ColumnMath.add(previousShown(), index, move[0], move[1], move[2]);
        }
    }

    void setCount(int count) {
        end = start + count;
    }

    /** Its columns must be its own. The cache, if any, must derive the initial colours and sizes at present. */
    void add(OptionalColumn column) {
        ParticleBlock derived = column == OptionalColumn.SPAWN_VISUALS && count() > 0 ? derived() : null;
        columns.add(column);
        if (derived != null) {
            ColumnMath.copy(derived.spawnTime(), columns.spawnTime, start, end);
            ColumnMath.copy(derived.phase(), columns.phase, start, end);
            ColumnMath.copy(derived.rotation(), columns.rotation, start, end);
            ColumnMath.copy(derived.color(), columns.initialColor, start, end);
            ColumnMath.copy(derived.scale(), columns.initialScale, start, end);
        }
    }

    /** Takes its particles to an index of some columns with the same layout, and leaves the limit to the caller. */
    void moveTo(ParticleColumns target, int index) {
        int count = count();
        columns.copy(start, target, index, count);
        columns = target;
        start = index;
        end = index + count;
        if (derivedCache != null) {
            derivedCache.invalidate();
        }
    }

    void moveToOwnColumns(int capacity, List<OptionalColumn> layout) {
        leaveSharedColumns();
        moveTo(new ParticleColumns(capacity, layout), 0);
        limit = capacity;
    }

    /** Gives up its room there, if it has any. Its particles stay until another block is given that. */
    void leaveSharedColumns() {
        if (shared != null) {
            shared.remove(this);
            shared = null;
            limit = 0;
        }
    }

    /** Copies one particle to a block of the same pool. */
    void copy(int from, ParticleBlock target, int to) {
        columns.copy(from, target.columns, to);
    }

    /** Moves all its particles to the end of another block of the same pool. */
    void appendTo(ParticleBlock target) {
        columns.copy(start, target.columns, target.end, count());
        target.end += count();
        end = start;
    }

    /** Closes the gaps that dead particles leave, one run of survivors at a time. */
    void removeDead() {
        int kept = nextWithEvent(start);
        for (int dead = kept, next; dead < end; dead = next) {
            columns.events[dead] = 0;
            next = nextWithEvent(dead + 1);
            columns.copy(dead + 1, columns, kept, next - dead - 1);
            kept += next - dead - 1;
        }
        end = kept;
    }

    /** Returns how many 32-bit numbers it stores for each particle. */
    int wordsPerParticle() {
        return columns.wordsPerParticle();
    }

    private ParticleBlock derived() {
        return Objects.requireNonNull(derivedCache).columnsOf(this);
    }
}
