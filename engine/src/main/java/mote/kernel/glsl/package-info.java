/**
 * Modules as shader code. Each built-in module writes a few lines of GLSL beside its Java kernel, and an emitter's
 * lines are gathered into a {@link mote.kernel.glsl.ShaderSource}. Values never appear in the text, so editing one
 * compiles nothing.
 *
 * <p>The lines stand on {@code basics.glsl} of the renderer, which has the particle {@code p}, the dice and the tables.
 */
@NullMarked
package mote.kernel.glsl;

import org.jspecify.annotations.NullMarked;
