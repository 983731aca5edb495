/**
 * Simple models that need no file, each about a metre across and centred on the origin. A path of {@code builtin:rock}
 * names one.
 */
@NullMarked
package mote.preset.model;

import org.jspecify.annotations.NullMarked;
