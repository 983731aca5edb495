/** Whole pictures: a stage, a draw list on it and a look over both, read back into memory. */
@NullMarked
package mote.gl.render;

import org.jspecify.annotations.NullMarked;
