/**
 * Modules as shader code. Each built-in module writes a few lines of GLSL beside its Java kernel, and an emitter's
 * lines are collected into a {@link mote.kernel.glsl.EmitterShader}. Values never appear in the text, so editing one
 * recompiles nothing.
 *
 * <p>The code builds on the renderer's shared GLSL, which defines the particle {@code p}, the random generator and the
 * tables.
 */
@NullMarked
package mote.kernel.glsl;

import org.jspecify.annotations.NullMarked;
