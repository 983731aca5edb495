/**
 * The curve editor: every curve of the selected emitters on one plot. {@link mote.editor.panel.curve.CurveController}
 * holds the gestures and needs no window. Keys keep their index however they are dragged, so a selection stays valid
 * when they pass each other.
 */
@NullMarked
package mote.editor.panel.curve;

import org.jspecify.annotations.NullMarked;
