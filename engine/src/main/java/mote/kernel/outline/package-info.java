/** What the built-in modules share to draw their outlines in the editor's viewport. */
@NullMarked
package mote.kernel.outline;

import org.jspecify.annotations.NullMarked;
