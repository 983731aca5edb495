/**
 * Plays {@code mote} emitters. Each has a store of its own, in birth order. A particle is born, collides and dies at
 * its exact moment within a step, keeps its own age, and takes all its randomness from a hash of where it came from. So
 * nothing about it depends on another emitter, or on when its effect was started.
 */
@NullMarked
package mote.simulation.dialect.mote;

import org.jspecify.annotations.NullMarked;
