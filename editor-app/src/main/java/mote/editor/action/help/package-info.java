/** The Help menu. The manual's Markdown is inside the application, and is turned into pages for the user's browser. */
@NullMarked
package mote.editor.action.help;

import org.jspecify.annotations.NullMarked;
