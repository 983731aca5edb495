/** The TeaVM plug-in that makes the engine compile, and behave as it does on the JVM. It runs during the build only. */
@NullMarked
package mote.web.compiler;

import org.jspecify.annotations.NullMarked;
