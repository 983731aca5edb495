/** From a simulation's state to a draw list: materials, sprite frames, the strips of paths, and the order of it all. */
@NullMarked
package mote.render.build;

import org.jspecify.annotations.NullMarked;
