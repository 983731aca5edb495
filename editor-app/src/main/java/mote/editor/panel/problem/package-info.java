/**
 * The Problems panel: what is wrong with the open project, in the editor's own labels, with a link to each property.
 */
@NullMarked
package mote.editor.panel.problem;

import org.jspecify.annotations.NullMarked;
