/**
 * The API for games: load or build an {@link mote.api.EffectLibrary}, create a {@link mote.api.ParticleSystem} from it,
 * play effects, and read their particles.
 *
 * <p>Only Mote implements the interfaces here, and it may add methods to them.
 */
@NullMarked
package mote.api;

import org.jspecify.annotations.NullMarked;
