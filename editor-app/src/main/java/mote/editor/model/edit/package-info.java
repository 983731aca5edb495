/**
 * Edits to a project, independent of the UI. A {@link mote.editor.model.edit.ProjectDraft} is the project being
 * changed, and the other classes are operations on it. They navigate by the schema, so they also work on plug-ins'
 * module types.
 */
@NullMarked
package mote.editor.model.edit;

import org.jspecify.annotations.NullMarked;
