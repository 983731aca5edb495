/**
 * The game's situation, as the tools play it: characters and props in their poses, the light on them, and scenarios.
 * All of it is a function of time, so it scrubs both ways.
 */
@NullMarked
package mote.stage;

import org.jspecify.annotations.NullMarked;
