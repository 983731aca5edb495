/**
 * Colours, textures and models remade for a runtime that has one blend mode, one sprite sheet, no lighting, and a look
 * that a file cannot change.
 */
@NullMarked
package mote.interop.confetti.asset;

import org.jspecify.annotations.NullMarked;
