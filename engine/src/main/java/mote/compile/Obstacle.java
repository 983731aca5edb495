package mote.compile;

import mote.collision.Collider;
import mote.collision.Solid;

/** A compiled collider. */
public record Obstacle(Collider collider, Solid.Surface surface) {}
