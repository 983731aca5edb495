/**
 * Force fields: each computes an acceleration from a body's position and velocity. They act on particles, or on an
 * emitter itself, and never apply torque.
 */
@NullMarked
package mote.module.force;

import org.jspecify.annotations.NullMarked;
