/** Simple models that need no file, each about a metre across. A path of {@code builtin:rock} names one. */
@NullMarked
package mote.preset.model;

import org.jspecify.annotations.NullMarked;
