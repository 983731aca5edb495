/** What every panel is given to work with, and the services behind it: settings, background work, files on disk. */
@NullMarked
package mote.editor.context;

import org.jspecify.annotations.NullMarked;
