/**
 * The gallery of built-in and user presets, shown as animated thumbnails in place of the dock layout. Built-in
 * thumbnails are rendered ahead of time, and the user's in the background when first shown. A closed gallery holds no
 * images and does no work.
 */
@NullMarked
package mote.editor.action.gallery;

import org.jspecify.annotations.NullMarked;
