/**
 * What to draw, with no graphics library in sight: a {@link mote.render.drawlist.DrawList} is runs of floats, each with
 * its material, in the order in which to draw them. Nothing in it is NaN or infinite, and nothing in it knows a
 * dialect.
 */
@NullMarked
package mote.render.drawlist;

import org.jspecify.annotations.NullMarked;
