/** Measurements to be run by hand with {@code benchmarks/run}. The manual's page on performance has their results. */
@NullMarked
package mote.benchmark;

import org.jspecify.annotations.NullMarked;
