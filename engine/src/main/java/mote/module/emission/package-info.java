/**
 * Emission patterns: how many particles are spawned, and when. Rates carry their fractions from step to step, so none
 * is lost. A negative rate spawns nothing, and an interval of 0 or less gives one burst per step.
 */
@NullMarked
package mote.module.emission;

import org.jspecify.annotations.NullMarked;
