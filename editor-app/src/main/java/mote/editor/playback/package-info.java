/**
 * Playing the open project. The {@link mote.editor.playback.PlaybackControls} says what should be playing, on the
 * JavaFX thread. The {@link mote.editor.playback.RenderThread} owns the simulation and OpenGL on a thread of its own,
 * takes the newest {@link mote.editor.playback.PlaybackTarget} and hands back pictures. Neither waits for the other.
 */
@NullMarked
package mote.editor.playback;

import org.jspecify.annotations.NullMarked;
