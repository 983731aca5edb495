/** Reads the files of other tools: their text, their fields, and the files beside them. Nothing here writes. */
@NullMarked
package mote.interop.importer.source;

import org.jspecify.annotations.NullMarked;
