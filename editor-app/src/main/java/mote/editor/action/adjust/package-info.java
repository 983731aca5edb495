/**
 * Adjustments of whole emitters: hue, size, speed and dialect. Each property's unit says how to scale it, so they also
 * work on plug-ins' module types.
 */
@NullMarked
package mote.editor.action.adjust;

import org.jspecify.annotations.NullMarked;
