/**
 * Rewrites {@code mote} emitters as {@code confetti} ones. Each launch is watched ({@code study}), its particles are
 * sorted into cohorts that are alike, and each cohort becomes an emitter whose modules are fitted to what was seen
 * ({@code fit}, {@code costume}). This package wires those emitters into triggers and effects. It assumes a game that
 * steps 60 times a second, and nothing that plays an effect depends on it.
 */
@NullMarked
package mote.interop.confetti;

import org.jspecify.annotations.NullMarked;
