/**
 * The gradient editor: colour stops under a bar, and opacity stops on a graph above it.
 * {@link mote.editor.panel.gradient.GradientController} holds the gestures and needs no window. A screen cannot show a
 * colour brighter than its white, so such a stop is drawn at full brightness and labelled with its intensity.
 */
@NullMarked
package mote.editor.panel.gradient;

import org.jspecify.annotations.NullMarked;
