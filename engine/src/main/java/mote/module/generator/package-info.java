/**
 * Generators: where a newborn's colour, size, velocity and the rest come from. The generic ones serve any attribute;
 * the others suit only colours or only vectors.
 */
@NullMarked
package mote.module.generator;

import org.jspecify.annotations.NullMarked;
