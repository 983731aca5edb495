/**
 * What an effect costs a game at its worst. The whole effect is played in the background, with an OpenGL context of its
 * own, so the figures do not depend on what the viewport has shown.
 */
@NullMarked
package mote.editor.cost;

import org.jspecify.annotations.NullMarked;
