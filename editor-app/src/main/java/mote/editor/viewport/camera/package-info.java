/** The viewport's camera and the conversions between world and screen. It does not use JavaFX. */
@NullMarked
package mote.editor.viewport.camera;

import org.jspecify.annotations.NullMarked;
