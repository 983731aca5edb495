/**
 * A frame as plain data, which any engine with OpenGL 4.1 or OpenGL ES 3.0 can draw. Get a {@link mote.draw.DrawList}
 * from a {@code mote.api.DrawListBuilder}, upload its three arrays, and carry out its commands in order. A renderer
 * needs to know nothing of particles, materials or post-processing.
 *
 * <p>Numbers that name a format, a blend factor or the like are OpenGL's own constants, which WebGL shares.
 */
@NullMarked
package mote.draw;

import org.jspecify.annotations.NullMarked;
