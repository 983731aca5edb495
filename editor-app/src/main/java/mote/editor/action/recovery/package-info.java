/**
 * What is left after the worst: a journal of unsaved work, offered back at the next start, and a log. The journal holds
 * the project and not its history, and may lack the last second of edits.
 */
@NullMarked
package mote.editor.action.recovery;

import org.jspecify.annotations.NullMarked;
