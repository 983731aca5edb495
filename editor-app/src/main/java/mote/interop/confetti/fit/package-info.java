/**
 * Confetti's modules, chosen to do what a cohort of particles was seen to do. Random values keep their distribution,
 * but not their order.
 */
@NullMarked
package mote.interop.confetti.fit;

import org.jspecify.annotations.NullMarked;
