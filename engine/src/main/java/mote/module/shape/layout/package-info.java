/**
 * Confetti's spawn shapes. They are not random: each lays out one step's new particles by their order, so they suit
 * bursts, and a slow stream comes from a single point.
 */
@NullMarked
package mote.module.shape.layout;

import org.jspecify.annotations.NullMarked;
