package mote.simulation.path;

import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.simulation.particle.EffectInstance;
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
    /** Where trail points are added: the positions, unless the particles have blades. */
    Column trailPosition = position;
    /** The vector from each blade's hilt to its tip; null unless the particles have blades. */
    @Nullable
    Column edge;

    public LinkableParticles(ParticlePool pool) {
        this.pool = pool;
    }

    /**
     * Rebuilds the index. Call it once the pool's particles have moved and the dead are removed, before trails and
     * ribbons are updated.
     */
    public void rebuild() {
        if (id.length < pool.size()) {
            allocate(pool.size() * 3 / 2);
        }
        indexed = false;
        count = 0;
        for (int i = 0; i < pool.blocks().size(); i++) {
            gather(pool.blocks().get(i));
        }
    }

    /** After a rebuild, gives the particle at an index a blade, whose ends are relative to the particle. */
    public void setBlade(int index, float[] hilt, float[] tip) {
        if (edge == null) {
            trailPosition = new Column(3, id.length);
            edge = new Column(3, id.length);
        }
        for (int component = 0; component < 3; component++) {
            trailPosition.lane(component)[index] =
                    position.lane(component)[index] + (hilt[component] + tip[component]) / 2;
            edge.lane(component)[index] = tip[component] - hilt[component];
        }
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

    EffectInstance effectInstanceOf(int sourceRow) {
        return pool.source(sourceRow).effectInstance;
    }

    long publicId(int particle) {
        return pool.firstId() + Integer.toUnsignedLong(particle);
    }

    private void gather(ParticleBlock block) {
        System.arraycopy(block.id(), 0, id, count, block.count());
        System.arraycopy(block.row(), 0, row, count, block.count());
        ColumnMath.copy(block.shown(), 0, position, count, block.count());
        ColumnMath.copy(block.velocity(), 0, velocity, count, block.count());
        ColumnMath.copy(block.color(), 0, color, count, block.count());
        ColumnMath.copy(block.phase(), 0, phase, count, block.count());
        ColumnMath.copy(block.spawnTime(), 0, spawnTime, count, block.count());
        count += block.count();
    }

    private void allocate(int capacity) {
        id = new int[capacity];
        row = new int[capacity];
        position = new Column(3, capacity);
        trailPosition = position;
        edge = null;
        velocity = new Column(3, capacity);
        color = new Column(4, capacity);
        phase = new Column(1, capacity);
        spawnTime = new Column(1, capacity);
    }
}
