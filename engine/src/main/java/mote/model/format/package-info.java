/**
 * Reading and writing effects, by walking the schema. The reader takes all that Confetti takes and more, reports every
 * problem in one pass, and keeps what it has no use for, so that the writer can put it back.
 */
@NullMarked
package mote.model.format;

import org.jspecify.annotations.NullMarked;
