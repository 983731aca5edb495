/** An example of drawing with {@code gl-bridge} in jMonkeyEngine. It is for copying, and is not published. */
@NullMarked
package mote.jme;

import org.jspecify.annotations.NullMarked;
