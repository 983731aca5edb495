/**
 * What is dragged in the viewport: the move, rotate and scale gizmo, and the outlines of an emitter's shape, fields and
 * colliders with their handles. {@link mote.editor.gizmo.GizmoDesk} holds the gestures and needs no window. All of it
 * is drawn over the picture, so nothing hides it.
 */
@NullMarked
package mote.editor.gizmo;

import org.jspecify.annotations.NullMarked;
