/**
 * Imports Particle Designer's effects: the {@code .plist} of Cocos and the {@code .pex} of Starling, which hold the
 * same fields.
 */
@NullMarked
package mote.interop.importer.cocos;

import org.jspecify.annotations.NullMarked;
