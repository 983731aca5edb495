/**
 * Motion behaviours: animation on top of the physics. Each offsets where a particle or emitter is shown, by a function
 * of its age. Forces and triggers do not see the offset; trails, ribbons and an emitter's new particles do.
 */
@NullMarked
package mote.module.motion;

import org.jspecify.annotations.NullMarked;
