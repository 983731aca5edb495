/**
 * What the CPU knows of particles that live on the GPU: only which were spawned, where and when. Emitters still run
 * here, and their spawns go into a {@link mote.simulation.gpu.GpuSpawnLog} in batches, so the cost of a step does not
 * grow with the particles.
 *
 * <p>A spawn log holds all that is needed to recompute its particles. Buffers on the GPU are therefore only a cache,
 * which any renderer can fill and catch up, and a simulation never calls a graphics library.
 */
@NullMarked
package mote.simulation.gpu;

import org.jspecify.annotations.NullMarked;
