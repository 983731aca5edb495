/** Imports libGDX's 2D particle effects, the {@code .p} files. */
@NullMarked
package mote.interop.importer.gdx;

import org.jspecify.annotations.NullMarked;
