/** What a game uses to draw a {@link mote.api.ParticleSystem} into its own OpenGL context. */
@NullMarked
package mote.gl;

import org.jspecify.annotations.NullMarked;
