/**
 * Imports the Particle Systems of Unity's text prefabs, with nested prefabs, materials, textures and meshes.
 *
 * <p>Unity is left-handed, so the world's Z is negated. Its shapes face +Z and Mote's +Y, so each launch is also turned
 * by a quarter, and within an emitter the two together just swap Y and Z.
 */
@NullMarked
package mote.interop.importer.unity;

import org.jspecify.annotations.NullMarked;
