/**
 * The editor's own controls. They know nothing of projects: one that edits a value is handed a way to start a
 * {@link mote.editor.control.Change}. Their colours and sizes are in the stylesheets.
 */
@NullMarked
package mote.editor.control;

import org.jspecify.annotations.NullMarked;
