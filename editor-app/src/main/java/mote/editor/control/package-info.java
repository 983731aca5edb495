/**
 * The editor's own controls. One that edits a value is handed a way to start a {@link mote.editor.control.Change}, and
 * only {@link mote.editor.control.UndoableChange} knows of projects. Their colours and sizes are in the stylesheets.
 */
@NullMarked
package mote.editor.control;

import org.jspecify.annotations.NullMarked;
