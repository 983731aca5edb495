/**
 * Writes what stands in for each render mode. Confetti has camera-facing sprites, unlit meshes, trails and ribbons;
 * everything else is made from those, for the project's own camera where necessary.
 */
@NullMarked
package mote.interop.confetti.render;

import org.jspecify.annotations.NullMarked;
