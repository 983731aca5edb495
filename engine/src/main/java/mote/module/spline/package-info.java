/**
 * Confetti's splines, and the easings that control progress along them. Only
 * {@link mote.module.spline.SegmentChainInterpolator} uses more control points than one segment takes.
 */
@NullMarked
package mote.module.spline;

import org.jspecify.annotations.NullMarked;
