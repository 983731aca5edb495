/** The implementations of the interfaces in {@code mote.api}. This package is not exported, and may change freely. */
@NullMarked
package mote.api.internal;

import org.jspecify.annotations.NullMarked;
