/**
 * Where panels are: tabs in docks around the viewport, which a designer resizes and rearranges, and finds as they left
 * them.
 */
@NullMarked
package mote.editor.ui.dock;

import org.jspecify.annotations.NullMarked;
