/**
 * What a plug-in builds on: one interface for each family of module, and the batches that modules work on.
 *
 * <p>A module type is a public record that implements one family and carries {@link mote.spi.ModuleType}. Its
 * components, each marked {@link mote.spi.Property}, are all that Mote needs to read it, write it and edit it. A
 * {@link mote.spi.Plugin} lists the types.
 *
 * <p>A module compiles to a kernel, which runs over a whole range of particles in one call. A kernel is shared by
 * threads and by every instance of its emitter, so it must be immutable: it requests any state that it needs from
 * {@link mote.spi.Setup}. To give the same bits everywhere, use {@link java.lang.StrictMath}, and no randomness but
 * {@link mote.spi.Dice}.
 *
 * <p>Plug-ins implement the families, their kernels and {@code Plugin}. Only Mote implements the other interfaces, and
 * it may add methods to them.
 */
@NullMarked
package mote.spi;

import org.jspecify.annotations.NullMarked;
