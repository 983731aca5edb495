/** The picture of the effect, the camera's controls, and a layer above the picture for handles. */
@NullMarked
package mote.editor.viewport;

import org.jspecify.annotations.NullMarked;
