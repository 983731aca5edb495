/**
 * Reads and writes effects by walking the schema. The reader accepts all that Confetti accepts and more, reports every
 * problem in one pass, and keeps what it does not use, so that the writer can restore it.
 */
@NullMarked
package mote.model.format;

import org.jspecify.annotations.NullMarked;
