/** The tree of effects with their emitters, groups and nested effects, and the commands that rearrange it. */
@NullMarked
package mote.editor.panel.outliner;

import org.jspecify.annotations.NullMarked;
