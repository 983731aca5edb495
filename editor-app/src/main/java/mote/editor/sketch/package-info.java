/**
 * What the drawn tools share: a surface that paints in inks named by the stylesheets, axes that pan and zoom, and the
 * shape of a drag. {@link mote.editor.sketch.Grab}, {@link mote.editor.sketch.Pointer} and
 * {@link mote.editor.sketch.Axis} need no window, so neither do the gestures that are made of them.
 */
@NullMarked
package mote.editor.sketch;

import org.jspecify.annotations.NullMarked;
