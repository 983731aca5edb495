/**
 * What the drawn tools share: a surface that paints in inks named by the stylesheets, axes that pan and zoom, and the
 * shape of a drag. {@link mote.editor.ui.canvas.DragGesture}, {@link mote.editor.ui.canvas.PointerState} and
 * {@link mote.editor.ui.canvas.PlotAxis} need no window, so neither do the gestures that are made of them.
 */
@NullMarked
package mote.editor.ui.canvas;

import org.jspecify.annotations.NullMarked;
