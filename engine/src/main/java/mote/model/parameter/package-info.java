/**
 * Works out what parameters do to the properties that are bound to them. A bound value can be written into a copy of
 * the project, which is then compiled like any other. So any property can be bound, a plug-in's included, without any
 * support from its kernel.
 */
@NullMarked
package mote.model.parameter;

import org.jspecify.annotations.NullMarked;
