/** The preferences that the editor keeps between runs. */
@NullMarked
package mote.editor.model.settings;

import org.jspecify.annotations.NullMarked;
