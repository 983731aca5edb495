/**
 * From a draw list to linear light. Colour is drawn already multiplied by its opacity and by the exposure. Nothing here
 * knows of bloom, tone mapping or the editor's stage.
 */
@NullMarked
package mote.gl.scene;

import org.jspecify.annotations.NullMarked;
