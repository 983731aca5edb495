package mote.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mote.math.Columns;
import mote.spi.Column;

/**
 * Up to {@link #SIZE} particles, in columns. An {@link Extra} that is not stored reads as the column it would equal.
 */
public final class Block {
    public static final int SIZE = 1024;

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
