package mote.compile;

import mote.collision.Collider;
import mote.collision.Scenery;
import mote.collision.Solid;

/** A compiled collider. */
public record Obstacle(Collider collider, Solid.Surface own) {
    public Solid.Surface surface(Solid.Surface scenery) {
        return collider.solid() instanceof Scenery ? scenery : own;
    }
}
