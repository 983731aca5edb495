/**
 * The emitter graph: effects, emitters and shared assets as nodes, and references as wires. It has no state of its own.
 * {@link mote.editor.panel.graph.GraphModel} is read from the project after every edit, and
 * {@link mote.editor.panel.graph.WireEdits} edits the project. Only the nodes' positions belong to the graph, and they
 * are saved in the project's {@code editor} block. {@link mote.editor.panel.graph.GraphController} holds the gestures
 * and needs no window.
 */
@NullMarked
package mote.editor.panel.graph;

import org.jspecify.annotations.NullMarked;
