/** What the editor and the command line share: the installed module types, and access to files and images. */
@NullMarked
package mote.app;

import org.jspecify.annotations.NullMarked;
