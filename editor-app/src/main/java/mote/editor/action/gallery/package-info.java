/**
 * The presets, Mote's and the designer's own, as moving thumbnails that take the workspace's place. Mote's thumbnails
 * are filmed ahead of time, and the designer's in the background when they are first shown. A closed gallery holds no
 * pictures and does no work.
 */
@NullMarked
package mote.editor.action.gallery;

import org.jspecify.annotations.NullMarked;
