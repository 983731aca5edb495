package mote.simulation.path;

import java.util.Objects;
import mote.base.math.FloatMath;
import mote.base.math.MatrixMath;
import mote.base.state.SimulationState;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.Prefetch;
import mote.spi.Column;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/** The points of one trail or ribbon, from its tail to its head. */
public class Polyline implements SimulationState {
    /** Offsets within a point. Position has three floats and colour four. */
    public static final int POSITION = 0;

    public static final int COLOR = 3;
    public static final int THICKNESS = 7;
    public static final int SPAWN_TIME = 8;
    /** The distance in metres along the path, from an arbitrary start. */
    public static final int DISTANCE = 9;
    /**
     * Only on a {@link ContinuousTrail}: a count of its points, which is fractional at an end that lies between two.
     */
    public static final int ORDINAL = 10;

    /** Only on a blade's trail: the three floats of the vector from its hilt to its tip. */
    public static final int EDGE = 11;

    private int stride = ORDINAL;
    private float[] floats = new float[2 * stride];
    private int first;
    private int size;
    private int emitter;
    private float scale = 1;
    private long from;
    private long to;

    private @Nullable EffectPlayback playback;

    Polyline() {}

    /** Returns the playback that its first particle belongs to. */
    public EffectPlayback playback() {
        return Objects.requireNonNull(playback);
    }

    public int size() {
        return size;
    }

    public float get(int point, int offset) {
        return floats[(first + point) * stride + offset];
    }

    /** Copies some of a point's floats, from an offset on. */
    public void copy(int point, int offset, float[] out, int at, int length) {
        System.arraycopy(floats, indexOf(point) + offset, out, at, length);
    }

    /** Returns the index, in the compiled project, of the emitter whose style it has. */
    public int emitter() {
        return emitter;
    }

    /** The id of a trail's particle, or of the one that a ribbon starts at. */
    public long from() {
        return from;
    }

    /** The id of the particle that a ribbon ends at. */
    public long to() {
        return to;
    }

    /** Returns the factor that its emitter's scale puts on every length in its style. Thicknesses include it. */
    public float scale() {
        return Math.abs(scale);
    }

    final float signedScale() {
        return scale;
    }

    final void setScale(float factor) {
        scale = factor;
    }

    final void restart(EffectPlayback owner, int emitterIndex, long fromId, long toId) {
        playback = owner;
        emitter = emitterIndex;
        from = fromId;
        to = toId;
        first = 0;
        size = 0;
    }

    public boolean hasEdges() {
        return stride > EDGE;
    }

    /** Returns the internal array, which is valid until the path next grows. */
    public final float[] floats() {
        return floats;
    }

    public final int stride() {
        return stride;
    }

    /** Where a point starts among the {@link #floats}. */
    public final int indexOf(int point) {
        return (first + point) * stride;
    }

    /** Call it only while the path is empty. */
    final void setStride(int floatsPerPoint) {
        stride = floatsPerPoint;
    }

    final void set(int point, int offset, float value) {
        floats[(first + point) * stride + offset] = value;
    }

    final void setPosition(int point, Column positions, int index) {
        for (int component = 0; component < 3; component++) {
            set(point, POSITION + component, positions.lane(component)[index]);
        }
    }

    final float distance(int point, Column positions, int index) {
        return FloatMath.length(
                positions.x()[index] - get(point, POSITION),
                positions.y()[index] - get(point, POSITION + 1),
                positions.z()[index] - get(point, POSITION + 2));
    }

    /** Returns the sum of some of its floats, for a {@link Prefetch}. */
    public final float prefetch() {
        return Prefetch.sum(floats, indexOf(0), indexOf(size));
    }

    /** Allocates storage for some points in advance. Call it only while the path is empty. */
    final void reserve(int points) {
        if (floats.length < roomFor(points)) {
            floats = new float[roomFor(points)];
        }
    }

    private int roomFor(int points) {
        return (points + points / 2 + 2) * stride;
    }

    /** Adds a head whose four colour components are all {@code shade}. */
    final void append(float spawnTime, float distance, float shade) {
        if ((first + size + 1) * stride > floats.length) {
            // Sliding back only when a third is free keeps the amortised cost of a point constant.
            float[] target = first > size / 2 ? floats : new float[roomFor(size)];
            System.arraycopy(floats, first * stride, target, 0, size * stride);
            floats = target;
            first = 0;
        }
        int head = size++;
        set(head, SPAWN_TIME, spawnTime);
        set(head, DISTANCE, distance);
        for (int component = 0; component < 4; component++) {
            set(head, COLOR + component, shade);
        }
    }

    final void dropFromTail(int points) {
        first += points;
        size -= points;
    }

    /** Applies a matrix to its positions and edges. */
    public void transform(Matrix3fc matrix) {
        for (int point = 0; point < size; point++) {
            transformPoint(matrix, floats, indexOf(point));
        }
    }

    final void transformPoint(Matrix3fc matrix, float[] points, int at) {
        MatrixMath.transform(matrix, points, at + POSITION);
        if (hasEdges()) {
            MatrixMath.transform(matrix, points, at + EDGE);
        }
    }
}
