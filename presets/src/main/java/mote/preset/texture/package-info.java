/**
 * Procedural textures, the same to the bit on every machine. They are sRGB with straight alpha, and grey so that a
 * gradient can tint them. Effects refer to them by name, so a name is never withdrawn.
 */
@NullMarked
package mote.preset.texture;

import org.jspecify.annotations.NullMarked;
