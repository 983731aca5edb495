/**
 * The dialog that bakes an effect to pictures: a form, and beside it a small bake that is made again whenever the form
 * changes. The work is {@link mote.bake}'s, in a thread and an OpenGL context of its own.
 */
@NullMarked
package mote.editor.action.bake;

import org.jspecify.annotations.NullMarked;
