/** What the editor and the command line share: the module types that are installed, and the way to files and images. */
@NullMarked
package mote.app;

import org.jspecify.annotations.NullMarked;
