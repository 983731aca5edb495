/**
 * What the canvas panels share: a canvas that is styled by the stylesheets, axes that pan and zoom, and drag gestures.
 * {@link mote.editor.ui.canvas.DragGesture}, {@link mote.editor.ui.canvas.PointerState} and
 * {@link mote.editor.ui.canvas.PlotAxis} need no window, so gestures can be tested without one.
 */
@NullMarked
package mote.editor.ui.canvas;

import org.jspecify.annotations.NullMarked;
