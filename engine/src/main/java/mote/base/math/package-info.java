/**
 * Float arithmetic that gives the same bits on every machine. Each operation is rounded on its own, in the order
 * written, so do not tidy an expression here or in a kernel by the rules of algebra: it changes the last bit, and a
 * comparison that flips on that bit changes the effect.
 */
@NullMarked
package mote.base.math;

import org.jspecify.annotations.NullMarked;
