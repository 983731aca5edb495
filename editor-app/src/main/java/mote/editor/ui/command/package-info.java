/** Named editor commands. A command is declared once, and then appears in the menus, the shortcuts and the palette. */
@NullMarked
package mote.editor.ui.command;

import org.jspecify.annotations.NullMarked;
