/**
 * What an export to Confetti makes of each feature. Every module type and every key of Mote's own has an entry, and
 * anything without one counts as dropped, so nothing is lost silently.
 */
@NullMarked
package mote.interop.confetti.report;

import org.jspecify.annotations.NullMarked;
