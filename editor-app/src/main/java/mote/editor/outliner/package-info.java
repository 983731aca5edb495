/** The tree of effects and the emitters that they start, and the commands that rearrange it. */
@NullMarked
package mote.editor.outliner;

import org.jspecify.annotations.NullMarked;
