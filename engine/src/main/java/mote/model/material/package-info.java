/**
 * Material graphs as typed data: nodes, the wires between them, and the rules that those must keep. A node gives a line
 * of GLSL with gaps, which only other nodes and numbers from a table can fill.
 */
@NullMarked
package mote.model.material;

import org.jspecify.annotations.NullMarked;
