/**
 * Simulates a {@code mote} emitter alone, and records what its particles do. Lowering fits these recordings, so it
 * works for any module, a plug-in's included. Only {@link mote.interop.confetti.analysis.ConfettiForces} holds modules'
 * formulas, for the forces that Confetti can imitate.
 */
@NullMarked
package mote.interop.confetti.analysis;

import org.jspecify.annotations.NullMarked;
