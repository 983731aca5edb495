/** The viewport's camera and the arithmetic between the world and the screen. No window toolkit is involved. */
@NullMarked
package mote.editor.viewport.camera;

import org.jspecify.annotations.NullMarked;
