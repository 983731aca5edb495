/**
 * What an export to Confetti makes of each feature. Every module type and every key of Mote's own has a ruling, and
 * whatever is met without one counts as dropped, so nothing is lost in silence.
 */
@NullMarked
package mote.lowering.verdict;

import org.jspecify.annotations.NullMarked;
