package mote.simulation.path;

import mote.base.math.ColumnMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/** A pool's particles at the end of a step, gathered into flat columns and findable by id. */
public final class LinkableParticles implements SimulationState {
    private final ParticlePool pool;
    private final LongIntMap indices = new LongIntMap();
    private boolean indexed;
    private int count;
    int[] id = {};
    int[] row = {};
    Column position = new Column(3, 0);
    Column velocity = new Column(3, 0);
    Column color = new Column(4, 0);
    Column phase = new Column(1, 0);
    Column spawnTime = new Column(1, 0);
    /** The event flags, if the pool has them. */
    private byte[] events = {};

    /** Each blade's middle, from its particle, and the vector from its hilt to its tip; null without blades. */
    private @Nullable Column bladeCenter;

    private @Nullable Column bladeEdge;

    private final float[] inverseRotation = new float[4];

    public LinkableParticles(ParticlePool pool) {
        this.pool = pool;
    }

    /** Rebuilds the index. Call it once the pool's particles have moved, before trails and ribbons are updated. */
    public void rebuild() {
        if (id.length < pool.size()) {
            allocate(pool.size() * 3 / 2);
        }
        clear();
        for (int i = 0; i < pool.blocks().size(); i++) {
            gather(pool.blocks().get(i));
        }
    }

    public void clear() {
        indexed = false;
        count = 0;
    }

    /**
     * After a rebuild, gives the particle at an index a blade, whose ends are relative to the particle and unscaled.
     */
    public void setBlade(int index, float[] hilt, float[] tip) {
        if (bladeCenter == null || bladeEdge == null) {
            bladeCenter = new Column(3, id.length);
            bladeEdge = new Column(3, id.length);
        }
        for (int component = 0; component < 3; component++) {
            bladeCenter.lane(component)[index] = (hilt[component] + tip[component]) / 2;
            bladeEdge.lane(component)[index] = tip[component] - hilt[component];
        }
    }

    /** Writes where a particle's trail is, and its blade's edge, in the layout of a {@link Polyline}'s point. */
    void trailPoint(int index, float scale, float[] point) {
        for (int component = 0; component < 3; component++) {
            point[Polyline.POSITION + component] = position.lane(component)[index];
            if (bladeCenter != null && bladeEdge != null) {
                point[Polyline.POSITION + component] += scale * bladeCenter.lane(component)[index];
                point[Polyline.EDGE + component] = scale * bladeEdge.lane(component)[index];
            }
        }
    }

    /** Whether a particle was about to be removed when it was gathered. */
    boolean isDying(int index) {
        return (events[index] & ParticleBlock.DEAD) != 0;
    }

    /** Becomes the particles of one effect instance, in that instance's space and in units of {@code scale} metres. */
    void selectInstance(LinkableParticles all, EffectPlayback playback, float scale) {
        beginSelection(all);
        float[] origin = playback.motion.transform.position;
        float[] rotation = playback.motion.transform.rotation;
        for (int component = 0; component < 4; component++) {
            inverseRotation[component] = component < 3 ? -rotation[component] : rotation[component];
        }
        for (int i = 0; i < all.count; i++) {
            if (playbackOf(all.row[i]).equals(playback)) {
                select(all, i, scale);
                ColumnMath.add(position, count - 1, -origin[0] / scale, -origin[1] / scale, -origin[2] / scale);
                Quaternions.rotate(inverseRotation, position, count - 1);
                Quaternions.rotate(inverseRotation, velocity, count - 1);
            }
        }
    }

    /** Becomes two particles, in units of {@code scale} metres. */
    void selectPair(LinkableParticles all, int first, int second, float scale) {
        beginSelection(all);
        select(all, first, scale);
        select(all, second, scale);
    }

    /** Returns an empty set of particles of the same pool. */
    LinkableParticles newSelection() {
        return new LinkableParticles(pool);
    }

    private void beginSelection(LinkableParticles all) {
        if (id.length < all.count) {
            allocate(all.id.length);
        }
        clear();
    }

    private void select(LinkableParticles all, int index, float scale) {
        id[count] = all.id[index];
        row[count] = all.row[index];
        for (int component = 0; component < 3; component++) {
            position.lane(component)[count] = all.position.lane(component)[index] / scale;
            velocity.lane(component)[count] = all.velocity.lane(component)[index] / scale;
        }
        for (int component = 0; component < 4; component++) {
            color.lane(component)[count] = all.color.lane(component)[index];
        }
        phase.x()[count] = all.phase.x()[index];
        spawnTime.x()[count] = all.spawnTime.x()[index];
        count++;
    }

    int count() {
        return count;
    }

    /** Returns a particle's index, or −1 if it is dead. */
    int indexOf(int particle) {
        if (!indexed) {
            indexed = true;
            indices.clear();
            for (int i = 0; i < count; i++) {
                indices.put(id[i], i);
            }
        }
        return indices.get(particle, -1);
    }

    /** Does the same, faster if the particle is still where it was last found. */
    int indexOf(int particle, int lastIndex) {
        return lastIndex >= 0 && lastIndex < count && id[lastIndex] == particle ? lastIndex : indexOf(particle);
    }

    /** Returns the sum of what a path reads of a particle, for a {@link Prefetch}. */
    float prefetch(int index) {
        return index < 0 || index >= count
                ? 0
                : id[index]
                        + (position.x()[index] + position.y()[index] + position.z()[index])
                        + (color.x()[index] + color.y()[index] + color.z()[index] + color.w()[index]);
    }

    EffectPlayback playbackOf(int sourceRow) {
        return pool.source(sourceRow).playback;
    }

    long publicId(int particle) {
        return pool.firstId() + Integer.toUnsignedLong(particle);
    }

    private void gather(ParticleBlock block) {
        System.arraycopy(block.id(), block.start(), id, count, block.count());
        System.arraycopy(block.row(), block.start(), row, count, block.count());
        ColumnMath.copy(block.shown(), block.start(), position, count, block.count());
        ColumnMath.copy(block.velocity(), block.start(), velocity, count, block.count());
        ColumnMath.copy(block.color(), block.start(), color, count, block.count());
        ColumnMath.copy(block.phase(), block.start(), phase, count, block.count());
        ColumnMath.copy(block.spawnTime(), block.start(), spawnTime, count, block.count());
        if (block.keepsAge()) {
            System.arraycopy(block.events(), block.start(), events, count, block.count());
        }
        count += block.count();
    }

    private void allocate(int capacity) {
        id = new int[capacity];
        row = new int[capacity];
        position = new Column(3, capacity);
        events = new byte[capacity];
        bladeCenter = null;
        bladeEdge = null;
        velocity = new Column(3, capacity);
        color = new Column(4, capacity);
        phase = new Column(1, capacity);
        spawnTime = new Column(1, capacity);
    }
}
