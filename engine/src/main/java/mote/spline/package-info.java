/**
 * Confetti's curves through space, and the easings that pace a journey along them. Only {@link mote.spline.BSpline}
 * uses more control points than one segment takes.
 */
@NullMarked
package mote.spline;

import org.jspecify.annotations.NullMarked;
