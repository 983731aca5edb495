/**
 * Plays exports in libGDX. An {@link mote.gdx.EffectAsset} is a file, an {@link mote.gdx.EffectPlayer} simulates any
 * number of them, and an {@link mote.gdx.EffectRenderer} draws players. It needs OpenGL 4.1 or OpenGL ES 3.0, and runs
 * every emitter on the CPU.
 */
@NullMarked
package mote.gdx;

import org.jspecify.annotations.NullMarked;
