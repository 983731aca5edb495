/**
 * Imports effects of other tools. Each format's package is a function from a source and the files around it to a
 * project and its losses. Only {@link mote.interop.importer.ImportWriter} writes.
 */
@NullMarked
package mote.interop.importer;

import org.jspecify.annotations.NullMarked;
