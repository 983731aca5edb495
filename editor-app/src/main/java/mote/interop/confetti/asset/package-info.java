/**
 * Converts colours, textures and models for a runtime that has one blend mode, one sprite sheet, no lighting, and
 * post-processing that a file cannot change.
 */
@NullMarked
package mote.interop.confetti.asset;

import org.jspecify.annotations.NullMarked;
