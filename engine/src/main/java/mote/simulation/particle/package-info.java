/**
 * How particles are stored, and how kernels are run over them. Both dialects build on this.
 *
 * <p>Columns come in blocks of 1024. A block fits in a core's cache while one kernel after another passes over it, is
 * the unit of work for a thread, and shares its indices with the scratch columns, which the JIT needs before it will
 * vectorise. Growing never copies.
 */
@NullMarked
package mote.simulation.particle;

import org.jspecify.annotations.NullMarked;
