/**
 * Motion behaviours: choreography laid over the physics. Each shifts where a particle or emitter is shown, by a
 * function of its age. Forces and triggers do not see the shift; trails, ribbons and an emitter's newborns do.
 */
@NullMarked
package mote.module.motion;

import org.jspecify.annotations.NullMarked;
