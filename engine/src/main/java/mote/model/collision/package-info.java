/**
 * What particles run into. Each step's whole path is tested, so nothing is too fast or too thin to hit. Solids stand
 * still, and a particle that starts inside one may leave it but go no deeper.
 */
@NullMarked
package mote.model.collision;

import org.jspecify.annotations.NullMarked;
