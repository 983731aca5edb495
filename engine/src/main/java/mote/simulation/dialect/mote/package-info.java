/**
 * Plays {@code mote} emitters. Each has its own store, in spawn order. A particle spawns, collides and dies at its
 * exact time within a step, keeps its own age, and takes all its randomness from a hash of its origin. So nothing about
 * it depends on another emitter, or on when its effect was started.
 */
@NullMarked
package mote.simulation.dialect.mote;

import org.jspecify.annotations.NullMarked;
