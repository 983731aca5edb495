/**
 * Writes baked frames to files: a flipbook sheet or a sequence of PNGs with a description, a GIF or an MP4. The same
 * frames always give the same bytes. A bake's files change together, and replace only what Mote has drawn earlier.
 */
@NullMarked
package mote.bake.output;

import org.jspecify.annotations.NullMarked;
