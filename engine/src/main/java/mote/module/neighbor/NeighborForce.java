package mote.module.neighbor;

import mote.base.math.ColumnMath;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.Setup;

/**
 * A force that needs to know a particle's neighbours. It does nothing to a {@code confetti} emitter, or to an emitter
 * itself.
 */
public interface NeighborForce extends ForceField {
    /** Returns the distance in metres within which particles affect each other. */
    float range();

    /**
     * Adds one particle's acceleration over some seconds to an entry. It is called only if the particle has neighbours.
     */
    void accumulate(Neighbors neighbors, float seconds, Column acceleration, int index);

    @Override
    default Kernel compile(Setup setup) {
        return (bodies, acceleration) -> {
            ColumnMath.fill(acceleration, bodies.start(), bodies.end(), 0);
            if (bodies instanceof NeighborQuery query) {
                query.computeAcceleration(this, acceleration);
            }
        };
    }
}
