/** A counterpart of {@code mote render}, for comparing the player's pictures with the editor's. */
@NullMarked
package mote.gdx.render;

import org.jspecify.annotations.NullMarked;
