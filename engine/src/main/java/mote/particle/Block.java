package mote.particle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import mote.math.Columns;
import mote.spi.Column;

/**
 * Up to {@link #SIZE} particles, in columns. An {@link Extra} that is not stored reads as the column it would equal, if
 * there is one.
 */
public final class Block {
    public static final int SIZE = 1024;

    /** Bits of a {@linkplain #fate fate}. */
    public static final byte DEAD = 1;

    public static final byte STRUCK = 2;
    public static final byte ARRIVED = 4;

    private static final Column ABSENT = new Column(3, 0);
    private static final Column NO_SPIN = new Column(3, SIZE);

    private final int[] id = new int[SIZE];
    private final int[] row = new int[SIZE];
    private int[] seed = id;

    private final List<float[]> lanes = new ArrayList<>();
    private final Column birth = column(1);
    private final Column lifetime = column(1);
    private final Column phase = column(1);
    private final Column position = column(3);
    private final Column velocity = column(3);
    private final Column rotation = column(4);
    private final Column color = column(4);
    private final Column scale = column(3);
    private Column spin = NO_SPIN;
    private Column shown = position;
    private Column initialColor = color;
    private Column initialScale = scale;

    private Column age = ABSENT;
    private Column stuck = ABSENT;
    private Column contact = ABSENT;
    private Column firings = ABSENT;
    /** Shown position, rotation, colour and scale. */
    private List<Column> earlier = List.of();

    private byte[] fate = {};

    private int count;

    public Block(Set<Extra> extras) {
        extras.forEach(this::add);
    }

    public int count() {
        return count;
    }

    /** Unsigned, and rising in order of birth. */
    public int[] id() {
        return id;
    }

    /** The row of the running emitter that bore each particle. */
    public int[] row() {
        return row;
    }

    public int[] seed() {
        return seed;
    }

    /** Seconds on the system's clock. */
    public Column birth() {
        return birth;
    }

    public Column lifetime() {
        return lifetime;
    }

    public Column phase() {
        return phase;
    }

    public Column position() {
        return position;
    }

    public Column velocity() {
        return velocity;
    }

    public Column rotation() {
        return rotation;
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
        return color;
    }

    public Column scale() {
        return scale;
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

    /** Seconds. */
    public float[] age() {
        return age.x();
    }

    /** What has become of each particle in the step under way; 0 between steps. */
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

    /** Notes how the particles look now, before a step changes that. */
    public void keepEarlier() {
        if (keepsEarlier()) {
            Columns.copy(shown, earlier.get(0), 0, count);
            Columns.copy(rotation, earlier.get(1), 0, count);
            Columns.copy(color, earlier.get(2), 0, count);
            Columns.copy(scale, earlier.get(3), 0, count);
        }
    }

    /** Takes a loaded particle a share of the way back to how it looked before the last step. */
    public void rewind(int index, float share, Body body) {
        if (share > 0) {
            body.approach(body.shown, earlier.get(0), index, share);
            body.approachRotation(earlier.get(1), index, share);
            body.approach(body.color, earlier.get(2), index, share);
            body.approach(body.scale, earlier.get(3), index, share);
        }
    }

    /** Notes a particle's first blow of this step. */
    public void strike(int index, float x, float y, float z) {
        if (contact != ABSENT && (fate[index] & STRUCK) == 0) {
            fate[index] |= STRUCK;
            contact.set(index, x, y, z);
        }
    }

    /** Readies an entry for a newborn that keeps its own seed and age. */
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

    /** Makes the present colour and size of a range the ones that it was born with. */
    public void keepLook(int start, int end) {
        Columns.copy(color, initialColor, start, end);
        Columns.copy(scale, initialScale, start, end);
    }

    void setCount(int newCount) {
        count = newCount;
    }

    void add(Extra extra) {
        switch (extra) {
            case SPIN -> spin = copyOf(NO_SPIN);
            case SHOWN -> shown = copyOf(position);
            case SEED -> seed = id.clone();
            case STUCK -> stuck = column(1);
            case FIRINGS -> firings = column(1);
            case EARLIER -> earlier = List.of(copyOf(shown), copyOf(rotation), copyOf(color), copyOf(scale));
            case CONTACT -> contact = column(3);
            case AGE -> {
                age = column(1);
                fate = new byte[SIZE];
            }
            case INITIAL_LOOK -> {
                initialColor = copyOf(color);
                initialScale = copyOf(scale);
            }
        }
    }

    /** Copies one particle to a block of the same pool. */
    void copy(int from, Block target, int to) {
        target.id[to] = id[from];
        target.row[to] = row[from];
        target.seed[to] = seed[from];
        for (int lane = 0; lane < lanes.size(); lane++) {
            target.lanes.get(lane)[to] = lanes.get(lane)[from];
        }
    }

    /** Copies a range to a block of the same pool, which may be this one. The pool must store seeds. */
    void copy(int from, Block target, int to, int length) {
        System.arraycopy(id, from, target.id, to, length);
        System.arraycopy(row, from, target.row, to, length);
        System.arraycopy(seed, from, target.seed, to, length);
        for (int lane = 0; lane < lanes.size(); lane++) {
            System.arraycopy(lanes.get(lane), from, target.lanes.get(lane), to, length);
        }
    }

    /** Closes the gaps that the dead leave, a stretch of survivors at a time. */
    void removeDead() {
        int kept = 0;
        for (int start = 0; start < count; ) {
            int end = start;
            while (end < count && fate[end] == 0) {
                end++;
            }
            if (kept < start && start < end) {
                copy(start, this, kept, end - start);
            }
            kept += end - start;
            start = end + 1;
        }
        Arrays.fill(fate, 0, count, (byte) 0);
        count = kept;
    }

    private Column column(int laneCount) {
        Column column = new Column(laneCount, SIZE);
        for (int lane = 0; lane < laneCount; lane++) {
            lanes.add(column.lane(lane));
        }
        return column;
    }

    private Column copyOf(Column original) {
        Column copy = column(original.lanes());
        Columns.copy(original, copy, 0, SIZE);
        return copy;
    }
}
