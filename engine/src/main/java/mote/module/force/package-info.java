/**
 * Force fields: each gives an acceleration from where a body is and how it moves. They act on particles, or on an
 * emitter itself, and never spin anything.
 */
@NullMarked
package mote.module.force;

import org.jspecify.annotations.NullMarked;
