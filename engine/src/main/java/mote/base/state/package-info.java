/** Marks the mutable state of a simulation, for snapshots. */
@NullMarked
package mote.base.state;

import org.jspecify.annotations.NullMarked;
