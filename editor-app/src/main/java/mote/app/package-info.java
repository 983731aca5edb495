/**
 * What the editor and the command line share: the installed module types, access to files and images, and timed stops
 * and triggers.
 */
@NullMarked
package mote.app;

import org.jspecify.annotations.NullMarked;
