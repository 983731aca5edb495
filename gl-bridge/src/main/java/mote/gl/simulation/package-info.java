/**
 * Particles computed by shaders. Compute shaders keep those of a GPU emitter in buffers that the CPU never reads; the
 * vertex shader derives those of a stateless emitter from their index and the time.
 *
 * <p>The buffers are a cache of the engine's {@link mote.simulation.gpu.GpuStepLog}. They catch up with it when they
 * are drawn, and are refilled from it if they are new, so seeking costs one lifetime of steps at most.
 */
@NullMarked
package mote.gl.simulation;

import org.jspecify.annotations.NullMarked;
