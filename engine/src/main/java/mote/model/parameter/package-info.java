/**
 * Applies parameters. Binding one creates a new project with the value put in, which is then compiled like any other.
 * So any number, vector or colour can be bound, a plug-in's included, without any support from kernels.
 */
@NullMarked
package mote.model.parameter;

import org.jspecify.annotations.NullMarked;
