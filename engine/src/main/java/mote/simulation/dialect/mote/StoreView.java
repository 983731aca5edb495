package mote.simulation.dialect.mote;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;
import mote.simulation.particle.CarrierOffset;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/**
 * A store's particles as they are shown: at a time within the last step, and brought up to where the game has their
 * instance by its {@link CarrierOffset}. They are still in the space that they are simulated in.
 */
public final class StoreView implements AutoCloseable {
    private final Transform emitterTransform = new Transform();

    private @Nullable ParticleStore store;
    private final CarrierOffset offset = new CarrierOffset();
    private float lagFraction;

    /** Whether it has made the store derive visual attributes for its own time. */
    private boolean hasSetLag;

    /** The emitter instance whose transform has been worked out. */
    private @Nullable EmitterInstance placed;

    /** Shows a store as it was a fraction of a step ago, until it is closed. */
    public StoreView open(ParticleStore shown, float fraction) {
        store = shown;
        lagFraction = fraction;
        placed = null;
        shown.motion.findCarrierOffset(fraction, shown.isLocal(), offset);
        return this;
    }

    @Override
    public void close() {
        if (hasSetLag) {
            store().visuals.setLagFraction(0);
        }
        hasSetLag = false;
        store = null;
        placed = null;
    }

    public ParticleStore store() {
        return Objects.requireNonNull(store);
    }

    public float lagFraction() {
        return lagFraction;
    }

    /** Returns how many seconds before the end of the last step it shows. */
    public float lag() {
        return lagFraction * store().context.step();
    }

    /** Returns the time that it shows, on its playback's clock. */
    public float time() {
        return store().context.clock.time() - lag();
    }

    public CarrierOffset carrierOffset() {
        return offset;
    }

    /** Loads one particle. Unlike {@link ShownBatch}, it may be used by only one thread for a store. */
    public void load(ParticleBlock block, int index, SingleParticle particle) {
        if (!hasSetLag && lagFraction > 0) {
            store().visuals.setLagFraction(lagFraction);
            hasSetLag = true;
        }
        particle.load(block, index);
        if (lagFraction > 0 && block.keepsPrevious()) {
            block.interpolateBack(index, lagFraction, particle);
        }
        if (store().isLocal()) {
            store().leaveEmitterSpace(
                            transformOf(store().instanceOf(block, index)),
                            store().motion.destination(),
                            particle);
        }
        if (!offset.isZero() && isAttached(block, index)) {
            offset.apply(particle.shown, store().isLocal() ? 1 : CarrierOffset.weightAt(block.age()[index] - lag()));
        }
    }

    /** Applies the carrier offset to a copy of a block's shown positions. */
    void applyCarrierOffset(ParticleBlock block, Column positions) {
        boolean isLocal = store().isLocal();
        float lag = lag();
        float[] ages = block.age();
        for (int i = block.start(); i < block.end(); i++) {
            float weight = isLocal ? 1 : CarrierOffset.weightAt(ages[i] - lag);
            if (weight > 0 && isAttached(block, i)) {
                offset.apply(positions, i, weight);
            }
        }
    }

    private boolean isAttached(ParticleBlock block, int index) {
        return !store().hasSubEmitter || store().instanceOf(block, index).isAttached();
    }

    /**
     * Returns, for each emitter instance by row, the position, scale and rotation that take its particles to where they
     * are shown, and then its effect's rotation. In world space the first are the carrier offset. Unused rows are
     * zeros.
     */
    public FloatBuffer emitterTransforms() {
        List<EmitterInstance> running = store().instances.active;
        int rows = running.stream().mapToInt(instance -> instance.row + 1).max().orElse(0);
        FloatBuffer floats = FloatBuffer.allocate(12 * rows);
        for (EmitterInstance instance : running) {
            Transform transform = store().isLocal() ? transformOf(instance) : offsetOf(instance);
            floats.position(12 * instance.row)
                    .put(transform.position)
                    .put(transform.scale)
                    .put(transform.rotation)
                    .put(instance.effectTransform().rotation);
        }
        return floats.clear();
    }

    private Transform offsetOf(EmitterInstance instance) {
        Transform transform = new Transform();
        if (instance.isAttached()) {
            offset.apply(transform);
        }
        return transform;
    }

    @SuppressWarnings("ReferenceEquality")
    Transform transformOf(EmitterInstance instance) {
        if (instance != placed) {
            placed = instance;
            instance.motion().interpolateBack(lagFraction, emitterTransform);
            if (instance.isAttached()) {
                offset.apply(emitterTransform);
            }
        }
        return emitterTransform;
    }
}
