/** Renders whole frames (background, draw list and post-processing) and reads them back into memory. */
@NullMarked
package mote.gl.render;

import org.jspecify.annotations.NullMarked;
