/**
 * A bake's options, by their command-line names, and the settings that they stand for. The command line, the editor's
 * dialog and the settings that a project saves all come through here, so they have the same defaults and bake the same.
 */
@NullMarked
package mote.bake.options;

import org.jspecify.annotations.NullMarked;
