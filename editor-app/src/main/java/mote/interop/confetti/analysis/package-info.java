/**
 * Watches a {@code mote} emitter play alone, and writes down what its particles do. The lowering works from these
 * records rather than from the modules that made them, so it needs no formula of any module, a plug-in's included.
 */
@NullMarked
package mote.interop.confetti.analysis;

import org.jspecify.annotations.NullMarked;
