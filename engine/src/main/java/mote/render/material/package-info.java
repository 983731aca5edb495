/**
 * Generates shader code from material graphs. A file chooses which of the engine's own lines are used, and in what
 * order; its numbers go into a table, and its text nowhere.
 */
@NullMarked
package mote.render.material;

import org.jspecify.annotations.NullMarked;
