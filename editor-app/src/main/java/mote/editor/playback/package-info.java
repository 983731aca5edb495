/**
 * Plays the open project. {@link mote.editor.playback.PlaybackModel} holds what should be playing, on the JavaFX
 * thread. The {@link mote.editor.playback.RenderThread} owns the simulation and OpenGL, takes the newest
 * {@link mote.editor.playback.DesiredSimulationState} and returns frames. Neither waits for the other.
 */
@NullMarked
package mote.editor.playback;

import org.jspecify.annotations.NullMarked;
