/**
 * The viewport's move, rotate and scale gizmo, and the outlines and handles that {@link mote.spi.Outlined} modules
 * draw. {@link mote.editor.viewport.gizmo.GizmoController} holds the gestures and needs no window. Everything is drawn
 * over the frame, so the effect never hides it.
 */
@NullMarked
package mote.editor.viewport.gizmo;

import org.jspecify.annotations.NullMarked;
