/**
 * Finds what is wrong with a project that could be read. Most problems show in the values; those that depend on how an
 * effect plays are found by a trial run of bounded length.
 */
@NullMarked
package mote.validation;

import org.jspecify.annotations.NullMarked;
