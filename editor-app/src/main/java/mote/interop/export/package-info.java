/** Writes what a game loads: one JSON file, and beside it PNG images and plain meshes. */
@NullMarked
package mote.interop.export;

import org.jspecify.annotations.NullMarked;
