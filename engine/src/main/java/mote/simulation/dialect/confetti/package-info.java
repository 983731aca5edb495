/**
 * Plays {@code confetti} emitters as that runtime does, quirks and all. Nearly every order here shows in the result:
 * the order of creation seeds the emitters, and the order within a pool decides what is linked and what is drawn on
 * top.
 */
@NullMarked
package mote.simulation.dialect.confetti;

import org.jspecify.annotations.NullMarked;
