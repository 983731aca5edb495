/**
 * The editor's own controls. One that edits a value is handed a way to start a
 * {@link mote.editor.ui.control.ValueEditSession}, and only {@link mote.editor.ui.control.UndoableValueEdit} knows of
 * projects. Their colours and sizes are in the stylesheets.
 */
@NullMarked
package mote.editor.ui.control;

import org.jspecify.annotations.NullMarked;
