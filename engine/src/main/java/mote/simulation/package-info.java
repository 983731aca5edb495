/**
 * Playing a project. A simulation takes fixed steps, and its state after a number of them is the same to the bit
 * whatever the frame rate, the number of threads or the machine. One thread at a time may use it.
 */
@NullMarked
package mote.simulation;

import org.jspecify.annotations.NullMarked;
