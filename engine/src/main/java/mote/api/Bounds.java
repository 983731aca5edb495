package mote.api;

import mote.spi.Vec3;

/** An axis-aligned bounding box in world space, in metres. A side may be infinitely far away. */
public interface Bounds {
    Vec3 min();

    Vec3 max();
}
