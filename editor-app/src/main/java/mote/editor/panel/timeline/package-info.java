/**
 * The timeline: a bar for each launch of the current effect, where it really runs in its emitter's dialect.
 * {@link mote.editor.panel.timeline.TimelineLayout} lays them out and
 * {@link mote.editor.panel.timeline.TimelineController} holds the gestures; neither needs a window. When a trigger
 * fires is found by playing the effect's first seconds, and when the last particle dies is estimated from the longest
 * lifetime.
 */
@NullMarked
package mote.editor.panel.timeline;

import org.jspecify.annotations.NullMarked;
