/**
 * Turns footage into files: a flipbook sheet or a sequence of PNGs with a description, a GIF or an MP4. The same
 * footage always gives the same bytes, and all is encoded before the first file is touched.
 */
@NullMarked
package mote.film.print;

import org.jspecify.annotations.NullMarked;
