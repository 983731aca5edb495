/** The commands that furnish the stage, light it, and add scenarios and sounds. */
@NullMarked
package mote.editor.action.stage;

import org.jspecify.annotations.NullMarked;
