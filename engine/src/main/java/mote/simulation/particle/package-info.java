/**
 * How particles are stored, and how kernels are run over them. Both dialects build on this.
 *
 * <p>Particles come in blocks of up to 1024. A block fits in a core's cache while one kernel after another passes over
 * it, is the unit of work for a thread, and shares its indices with the scratch columns, which the JIT needs before it
 * will vectorise. Small blocks of different pools share their columns.
 */
@NullMarked
package mote.simulation.particle;

import org.jspecify.annotations.NullMarked;
