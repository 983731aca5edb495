/**
 * Bakes an effect to frames: chooses their times and framing, draws each without a background, and closes the loop. The
 * command line and the editor both come in through {@link mote.bake.FrameCapture}. It needs an OpenGL context on the
 * calling thread, and no window. All frames are held in memory.
 */
@NullMarked
package mote.bake;

import org.jspecify.annotations.NullMarked;
