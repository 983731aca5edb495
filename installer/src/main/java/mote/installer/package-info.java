/**
 * Turns the built editor into an application image with a trimmed runtime, and that into an installer. jpackage makes
 * one only for the system that it runs on, and Maven has picked that system's native libraries by then.
 */
@NullMarked
package mote.installer;

import org.jspecify.annotations.NullMarked;
