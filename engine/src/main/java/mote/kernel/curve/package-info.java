/**
 * Values that change from 0 to 1: over a particle's life, an emitter's, or a range of speeds. Each is baked into a
 * table, whatever the lifetime and the step, and read with linear interpolation.
 */
@NullMarked
package mote.kernel.curve;

import org.jspecify.annotations.NullMarked;
