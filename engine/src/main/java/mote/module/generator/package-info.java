/**
 * Generators: the sources of a new particle's colour, size, velocity and other attributes. The generic ones serve any
 * attribute; the others suit only colours or only vectors.
 */
@NullMarked
package mote.module.generator;

import org.jspecify.annotations.NullMarked;
