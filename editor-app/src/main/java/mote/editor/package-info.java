/**
 * The editor's window. Data flows one way: panels show the document and send it edits, and know nothing of each other.
 * {@link mote.editor.EditorWindow} is the only class that knows them all.
 */
@NullMarked
package mote.editor;

import org.jspecify.annotations.NullMarked;
