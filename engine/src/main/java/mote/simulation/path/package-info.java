/**
 * Trails and ribbons: lists of points that follow particles. They see a pool only through a
 * {@link mote.simulation.path.LinkableParticles} taken each step, so they do not care how it stores or reorders its
 * particles.
 */
@NullMarked
package mote.simulation.path;

import org.jspecify.annotations.NullMarked;
