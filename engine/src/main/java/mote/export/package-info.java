/** Writing a project somewhere else: for a game, with the files that it needs, or under a new name. */
@NullMarked
package mote.export;

import org.jspecify.annotations.NullMarked;
