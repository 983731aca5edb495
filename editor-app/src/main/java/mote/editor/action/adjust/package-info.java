/**
 * Changes to whole emitters at a stroke: bluer, bigger, faster, and from one dialect to the other. What to scale is
 * read off each property's unit, so they reach module types, plug-ins' too, that they do not know.
 */
@NullMarked
package mote.editor.action.adjust;

import org.jspecify.annotations.NullMarked;
