/**
 * Spawn shapes that are uniformly random by area or by volume, and so suit streams as well as bursts. They are oriented
 * along the Y axis; rotate the emitter to rotate them. An arc runs about Y, from +X towards −Z.
 */
@NullMarked
package mote.module.shape.random;

import org.jspecify.annotations.NullMarked;
