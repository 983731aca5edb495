/** Writing files so that a failure loses nothing, and saying why one failed. */
@NullMarked
package mote.base.file;

import org.jspecify.annotations.NullMarked;
