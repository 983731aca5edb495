/** The viewport: the rendered effect, the camera controls, and an overlay for handles. */
@NullMarked
package mote.editor.viewport;

import org.jspecify.annotations.NullMarked;
