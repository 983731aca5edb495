/**
 * The dialog that bakes an effect to pictures: a form, and beside it a small bake that is made again whenever the form
 * changes. The work is {@link mote.film}'s, in a thread and an OpenGL context of its own.
 */
@NullMarked
package mote.editor.baking;

import org.jspecify.annotations.NullMarked;
