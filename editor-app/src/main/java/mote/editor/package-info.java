/**
 * The editor's window. Data flows one way: panels show the document and send it edits, and know nothing of each other.
 * {@link mote.editor.EditorWindow} is the only class that knows them all. The subpackages are layers, each using only
 * those before it: model, playback, ui, context, panel, action, viewport.
 */
@NullMarked
package mote.editor;

import org.jspecify.annotations.NullMarked;
