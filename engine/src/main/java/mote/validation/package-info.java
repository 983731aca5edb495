/**
 * Finds what is wrong with a project that could be read. Most faults show in the values; those that depend on how an
 * effect unfolds are found by playing it, for a bounded time.
 */
@NullMarked
package mote.validation;

import org.jspecify.annotations.NullMarked;
