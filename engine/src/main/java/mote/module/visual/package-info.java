/**
 * Visual behaviours: changes to a particle's colour and size. On a {@code confetti} emitter each overwrites the last,
 * and what none writes keeps its value from the step before. On a {@code mote} emitter they multiply.
 */
@NullMarked
package mote.module.visual;

import org.jspecify.annotations.NullMarked;
