/**
 * Changes to a project, with no window in sight. A {@link mote.editor.model.edit.ProjectDraft} is the project being
 * changed; the other classes are recipes for it. They find their way by the schema, and so cover module types they
 * never heard of.
 */
@NullMarked
package mote.editor.model.edit;

import org.jspecify.annotations.NullMarked;
