/**
 * The open project, its undo history and what is selected in it. Views show these and send edits to the
 * {@link mote.editor.model.document.Document}; they never talk to each other. Everything here belongs to the JavaFX
 * thread.
 */
@NullMarked
package mote.editor.model.document;

import org.jspecify.annotations.NullMarked;
