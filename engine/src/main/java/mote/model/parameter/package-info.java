/**
 * Parameters at work. Binding one makes a new project with the value put in, which is then compiled like any other. So
 * any number, vector or colour can be bound, a plug-in's included, and no kernel need know.
 */
@NullMarked
package mote.model.parameter;

import org.jspecify.annotations.NullMarked;
