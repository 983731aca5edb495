/**
 * Crash recovery: an autosave of unsaved work, offered at the next start, and a log. The autosave holds the project but
 * not its undo history, and may lack the last second of edits.
 */
@NullMarked
package mote.editor.action.recovery;

import org.jspecify.annotations.NullMarked;
