/** Writes files so that a failure loses nothing, and explains failures. */
@NullMarked
package mote.base.file;

import org.jspecify.annotations.NullMarked;
