/** Marks what a simulation is made of, for snapshots. */
@NullMarked
package mote.base.state;

import org.jspecify.annotations.NullMarked;
