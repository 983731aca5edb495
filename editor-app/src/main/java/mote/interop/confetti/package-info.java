/**
 * Rewrites {@code mote} emitters as {@code confetti} ones. Each launch is recorded ({@code analysis}), its particles
 * are sorted into cohorts that are alike, and each cohort becomes an emitter whose modules are fitted to the recording
 * ({@code fit}, {@code render}). This package connects those emitters with triggers and effects. It assumes a game that
 * steps 60 times a second, and nothing that plays an effect depends on it.
 */
@NullMarked
package mote.interop.confetti;

import org.jspecify.annotations.NullMarked;
