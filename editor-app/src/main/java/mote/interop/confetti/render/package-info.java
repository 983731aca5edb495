/**
 * What stands in for each way of drawing a particle. Confetti has camera-facing sprites, unlit meshes, trails and
 * ribbons; whatever else is made from those, for the project's own camera where it has to be.
 */
@NullMarked
package mote.interop.confetti.render;

import org.jspecify.annotations.NullMarked;
