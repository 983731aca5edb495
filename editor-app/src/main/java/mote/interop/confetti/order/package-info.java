/**
 * Works out the draw order. Confetti has no depth, and draws paths, then sprites, then meshes. So an effect with meshes
 * is simulated and viewed from the project's camera: opaque meshes are placed among the other layers, and sprites that
 * a mesh would wrongly hide become meshes too. The result holds for that camera and those near it.
 */
@NullMarked
package mote.interop.confetti.order;

import org.jspecify.annotations.NullMarked;
