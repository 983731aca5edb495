/** Opening, saving and exporting. The disk is touched only in the background, and a failure loses nothing. */
@NullMarked
package mote.editor.action.file;

import org.jspecify.annotations.NullMarked;
