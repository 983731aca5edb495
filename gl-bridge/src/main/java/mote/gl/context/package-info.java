/** OpenGL contexts without a visible window. A context belongs to the thread that opened it. */
@NullMarked
package mote.gl.context;

import org.jspecify.annotations.NullMarked;
