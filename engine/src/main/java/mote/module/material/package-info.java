/** The nodes of material graphs, and the graph that a material's rows stand for. */
@NullMarked
package mote.module.material;

import org.jspecify.annotations.NullMarked;
