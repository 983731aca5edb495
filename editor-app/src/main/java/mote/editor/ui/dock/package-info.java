/**
 * Panel docking: tabs around the viewport, which the user resizes and rearranges. The layout is saved in the settings.
 */
@NullMarked
package mote.editor.ui.dock;

import org.jspecify.annotations.NullMarked;
