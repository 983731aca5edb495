/**
 * Draws a draw list in linear light, premultiplied by opacity and exposure. Nothing here knows of bloom, tone mapping
 * or the editor's environment.
 */
@NullMarked
package mote.gl.scene;

import org.jspecify.annotations.NullMarked;
