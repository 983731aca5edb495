package mote.module.neighbor;

import mote.spi.Column;

/** Bodies that can find their neighbours. */
public interface NeighborQuery {
    /** Writes each body's acceleration under a force. */
    void computeAcceleration(NeighborForce force, Column acceleration);
}
