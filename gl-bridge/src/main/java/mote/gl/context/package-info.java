/** OpenGL without a window to look at. A context belongs to the thread that opened it. */
@NullMarked
package mote.gl.context;

import org.jspecify.annotations.NullMarked;
