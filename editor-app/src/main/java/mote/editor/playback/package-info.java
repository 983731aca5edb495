/**
 * Playing the open project. The {@link mote.editor.playback.Transport} says what should be playing, on the JavaFX
 * thread. The {@link mote.editor.playback.Projector} owns the simulation and OpenGL on a thread of its own, takes the
 * newest {@link mote.editor.playback.Cue} and hands back pictures. Neither waits for the other.
 */
@NullMarked
package mote.editor.playback;

import org.jspecify.annotations.NullMarked;
