/**
 * What a designer can ask for by name. A command is declared once, and so is in the menus, on its keys and in the
 * palette.
 */
@NullMarked
package mote.editor.ui.command;

import org.jspecify.annotations.NullMarked;
