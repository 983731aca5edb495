/** The panel that previews a project's parameters at other values than their defaults. */
@NullMarked
package mote.editor.panel.parameter;

import org.jspecify.annotations.NullMarked;
