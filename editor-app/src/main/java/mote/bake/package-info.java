/**
 * Films an effect: chooses its moments and its framing, draws each frame without a background, and closes the loop. The
 * command line and the editor both come in through {@link mote.bake.FrameCapture}. It needs an OpenGL context on the
 * calling thread, and no window. All frames are held in memory.
 */
@NullMarked
package mote.bake;

import org.jspecify.annotations.NullMarked;
