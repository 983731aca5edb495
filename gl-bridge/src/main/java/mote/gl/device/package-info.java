/** OpenGL's objects as Java objects that can be closed. All need the context that made them to be current. */
@NullMarked
package mote.gl.device;

import org.jspecify.annotations.NullMarked;
