/**
 * The property sheet. {@link mote.editor.panel.inspector.RowTreeBuilder} lays the selection out from the schema alone,
 * and {@link mote.editor.panel.inspector.ValueEditors} picks an editor by the type of each value, so a new module type
 * needs nothing here.
 */
@NullMarked
package mote.editor.panel.inspector;

import org.jspecify.annotations.NullMarked;
