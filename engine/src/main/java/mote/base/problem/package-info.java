/**
 * Errors and warnings about an effect, with their locations. A problem is found once, whatever the effect is meant for;
 * its severity depends on the {@link mote.base.problem.TargetRuntime} that will play it.
 */
@NullMarked
package mote.base.problem;

import org.jspecify.annotations.NullMarked;
