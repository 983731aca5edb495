/**
 * What is dragged in the viewport: the move, rotate and scale gizmo, and the outlines of an emitter's shape, fields and
 * colliders with their handles. {@link mote.editor.viewport.gizmo.GizmoController} holds the gestures and needs no
 * window. All of it is drawn over the picture, so nothing hides it.
 */
@NullMarked
package mote.editor.viewport.gizmo;

import org.jspecify.annotations.NullMarked;
