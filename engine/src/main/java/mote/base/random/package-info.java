/**
 * The two sources of randomness. Confetti's is a sequence, so a result depends on every draw before it. Mote's is a
 * hash, so a particle's numbers depend on that particle alone.
 */
@NullMarked
package mote.base.random;

import org.jspecify.annotations.NullMarked;
