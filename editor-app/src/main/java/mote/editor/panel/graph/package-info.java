/**
 * The emitter graph: effects, emitters and the assets that they share as cards, and what refers to what as wires. It
 * has no model of its own. {@link mote.editor.panel.graph.GraphModel} is read from the project after every edit, and
 * {@link mote.editor.panel.graph.WireEdits} edits the project. Only the cards' places are the graph's, and they are
 * kept in the project's {@code editor} block. {@link mote.editor.panel.graph.GraphController} holds the gestures and
 * needs no window.
 */
@NullMarked
package mote.editor.panel.graph;

import org.jspecify.annotations.NullMarked;
