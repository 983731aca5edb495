package mote.module.shape.random;

import mote.spi.SpawnShape;

/** A shape with depth, whose particles would crowd together in places if a 2D project merely dropped their Z. */
public interface SolidShape extends SpawnShape {
    /** Returns the shape in the XY plane that stands in for it: its area for a volume, its edge for a surface. */
    SpawnShape flattened();
}
