/**
 * The document: immutable records that mirror the file key for key. They hold what was written, out of range or not;
 * clamping is left to compilation. Assets refer to each other by id, and ids feed the random seeds, so they are never
 * renumbered.
 */
@NullMarked
package mote.model.project;

import org.jspecify.annotations.NullMarked;
