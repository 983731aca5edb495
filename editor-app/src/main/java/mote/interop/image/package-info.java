/** Reads and writes image files for the tools, through ImageIO. Games need none of it. */
@NullMarked
package mote.interop.image;

import org.jspecify.annotations.NullMarked;
