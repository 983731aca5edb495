/**
 * Forces between the particles of one emitter. They read a copy of the particles taken before the step, sorted into a
 * grid, so the cost grows with the number of particles and not with its square, and no order or thread matters.
 */
@NullMarked
package mote.module.neighbor;

import org.jspecify.annotations.NullMarked;
