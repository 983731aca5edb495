/**
 * Compiles a project to kernels. References are resolved here, once, and whatever is undefined or disabled is left out,
 * so that a simulation meets no id and no broken reference.
 */
@NullMarked
package mote.simulation.compile;

import org.jspecify.annotations.NullMarked;
