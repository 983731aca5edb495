/**
 * Colliders. Each step's whole path is swept, so nothing is too fast or too thin to hit. Colliders are static, and a
 * particle that starts inside one may leave it but go no deeper.
 */
@NullMarked
package mote.model.collision;

import org.jspecify.annotations.NullMarked;
