/**
 * The {@code mote} command. Results go to standard output and messages to standard error. It exits with 0 when done, 1
 * when the input is at fault, and 2 on wrong usage. Only the editor needs a display, or JavaFX.
 */
@NullMarked
package mote.cli;

import org.jspecify.annotations.NullMarked;
