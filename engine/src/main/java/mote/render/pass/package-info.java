/**
 * Turns elements into a public {@link mote.draw.DrawList}. Everything about the picture is decided here: shaders,
 * batching, blending, heat haze and post-processing. The shaders are in {@code mote/render/shader}.
 */
@NullMarked
package mote.render.pass;

import org.jspecify.annotations.NullMarked;
