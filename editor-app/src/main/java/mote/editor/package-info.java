/** The editor's window. */
@NullMarked
package mote.editor;

import org.jspecify.annotations.NullMarked;
