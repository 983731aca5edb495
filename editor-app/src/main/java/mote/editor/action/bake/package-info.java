/**
 * The dialog that bakes an effect to images: a form, and a small preview that is baked again whenever the form changes.
 * {@link mote.bake} does the work, on its own thread and OpenGL context.
 */
@NullMarked
package mote.editor.action.bake;

import org.jspecify.annotations.NullMarked;
