/**
 * What to draw, independent of any graphics library: a {@link mote.render.element.ElementList} is runs of floats, each
 * with its material, in drawing order. Nothing in it is NaN or infinite, and nothing in it depends on a dialect.
 */
@NullMarked
package mote.render.element;

import org.jspecify.annotations.NullMarked;
