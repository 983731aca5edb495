/**
 * What the CPU knows of particles that live on the GPU: only who was born, where and when. Emitters still run here, and
 * their births go into a {@link mote.simulation.gpu.GpuSpawnLog} in litters, so the cost of a step does not grow with
 * the particles.
 *
 * <p>A swarm holds all that is needed to work its particles out again. Buffers on the GPU are therefore only a cache,
 * which any renderer can fill and catch up, and a simulation never calls a graphics library.
 */
@NullMarked
package mote.simulation.gpu;

import org.jspecify.annotations.NullMarked;
