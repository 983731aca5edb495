package mote.api.internal;

import mote.api.Bounds;
import mote.render.build.BoundingBox;
import mote.spi.Vec3;

/** A copy of a box, which a game may keep. */
record BoundsImpl(Vec3 min, Vec3 max) implements Bounds {
    static BoundsImpl of(BoundingBox box) {
        return new BoundsImpl(box.min(), box.max());
    }
}
