/**
 * Fits Confetti's modules to what a cohort of particles was recorded doing. Random values keep their distribution, but
 * not their order.
 */
@NullMarked
package mote.interop.confetti.fit;

import org.jspecify.annotations.NullMarked;
