/**
 * What the browser runs in place of methods that TeaVM lacks, gets wrong, or would need too much code for. Each is
 * marked with {@link mote.web.replacement.Replaces}, and is tested against the method that it replaces.
 */
@NullMarked
package mote.web.replacement;

import org.jspecify.annotations.NullMarked;
