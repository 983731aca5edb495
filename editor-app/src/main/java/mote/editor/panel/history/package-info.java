/** Undo and redo, as commands and as a list to go back through. */
@NullMarked
package mote.editor.panel.history;

import org.jspecify.annotations.NullMarked;
