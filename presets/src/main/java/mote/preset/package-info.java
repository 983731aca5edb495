/**
 * The effects that come with Mote. Each is an ordinary {@code .mote} file that uses only built-in images and models.
 */
@NullMarked
package mote.preset;

import org.jspecify.annotations.NullMarked;
