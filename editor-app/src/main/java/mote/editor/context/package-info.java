/**
 * The context that every panel is given, and the services behind it: background tasks, file dialogs and asset loading.
 */
@NullMarked
package mote.editor.context;

import org.jspecify.annotations.NullMarked;
