/**
 * What is wrong with an effect, and where. A problem is found once, whatever the effect is meant for; how much it
 * matters depends on the {@link mote.base.problem.TargetRuntime} that will play it.
 */
@NullMarked
package mote.base.problem;

import org.jspecify.annotations.NullMarked;
