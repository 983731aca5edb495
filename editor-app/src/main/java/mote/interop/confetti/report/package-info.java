/**
 * What an export to Confetti makes of each feature. Every module type and every key of Mote's own has a ruling, and
 * whatever is met without one counts as dropped, so nothing is lost in silence.
 */
@NullMarked
package mote.interop.confetti.report;

import org.jspecify.annotations.NullMarked;
