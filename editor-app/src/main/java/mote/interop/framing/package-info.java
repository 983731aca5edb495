/** Measures where an effect is, for a camera to frame it. */
@NullMarked
package mote.interop.framing;

import org.jspecify.annotations.NullMarked;
