/** Undo and redo, as commands and as a list to go back through. */
@NullMarked
package mote.editor.history;

import org.jspecify.annotations.NullMarked;
