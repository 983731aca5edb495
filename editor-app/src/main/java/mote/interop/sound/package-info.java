/** Reads the sounds of markers. */
@NullMarked
package mote.interop.sound;

import org.jspecify.annotations.NullMarked;
