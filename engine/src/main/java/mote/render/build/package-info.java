/**
 * Builds a draw list from a simulation's state: materials, sprite frames, the strips of paths, and the drawing order.
 */
@NullMarked
package mote.render.build;

import org.jspecify.annotations.NullMarked;
