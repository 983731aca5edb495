/**
 * The timeline: a bar for each launch of the effect on show, where it really runs in its emitter's dialect.
 * {@link mote.editor.timeline.TimelineDesk} holds the gestures and needs no window. When a trigger fires, and when the
 * last particle dies, are estimated from the shortest and longest lifetimes; nothing is simulated for them.
 */
@NullMarked
package mote.editor.timeline;

import org.jspecify.annotations.NullMarked;
