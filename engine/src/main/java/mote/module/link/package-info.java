/**
 * Linkers and their rules: which particles get joined by ribbons. A linker adds links every step, so without a distance
 * or connection rule most end up joining every pair. A pair that was once joined is never joined again.
 */
@NullMarked
package mote.module.link;

import org.jspecify.annotations.NullMarked;
