package mote.api;

import mote.spi.Vec3;

/** A box along the world's axes, in metres. A side may be infinitely far. */
public interface Bounds {
    Vec3 min();

    Vec3 max();
}
