/**
 * Works out what must lie over what. Confetti has no depth, and draws paths, then sprites, then meshes. So an effect
 * with meshes is played and looked at from the project's camera: opaque meshes get a place among the other layers, and
 * sprites that a mesh would wrongly hide become meshes too. The answer holds for that camera and those near it.
 */
@NullMarked
package mote.interop.confetti.order;

import org.jspecify.annotations.NullMarked;
