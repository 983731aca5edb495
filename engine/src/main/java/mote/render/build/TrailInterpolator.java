package mote.render.build;

import mote.base.math.FloatMath;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.CarrierOffset;
import mote.simulation.path.ContinuousTrail;
import mote.simulation.path.Polyline;

/** Finds the centre line that a path has at the time that is drawn. */
final class TrailInterpolator {
    private final float[] end = new float[ContinuousTrail.MAX_STRIDE];

    private final float[] vector = new float[3];

    /**
     * Loads a path of at least two points as its store is shown. A trail's head is brought up to its instance, and so
     * is the whole of a local-space ribbon.
     *
     * @return the {@linkplain Polyline#DISTANCE distance} at its tail
     */
    float load(Polyline path, StoreView shown, StripCenterLine centerLine) {
        float tailDistance = path.get(0, Polyline.DISTANCE);
        if (shown.lagFraction() > 0 && path instanceof ContinuousTrail trail) {
            tailDistance = interpolate(trail, shown.lagFraction(), centerLine);
        } else {
            centerLine.load(path);
        }
        if (path instanceof ContinuousTrail trail) {
            move(
                    centerLine,
                    centerLine.size() - 1,
                    shown.carrierOffset(),
                    trail.carrierWeight(shown.store().isLocal()));
        } else {
            for (int point = 0; shown.store().isLocal() && point < centerLine.size(); point++) {
                move(centerLine, point, shown.carrierOffset(), 1);
            }
        }
        return tailDistance;
    }

    private void move(StripCenterLine centerLine, int point, CarrierOffset offset, float weight) {
        if (offset.isZero() || weight == 0) {
            return;
        }
        centerLine.get(point, StripCenterLine.POSITION, vector);
        offset.apply(vector, weight);
        centerLine.set(point, StripCenterLine.POSITION, vector);
        if (weight == 1) {
            centerLine.get(point, StripCenterLine.EDGE, vector);
            offset.applyToVector(vector);
            centerLine.set(point, StripCenterLine.EDGE, vector);
        }
    }

    private float interpolate(ContinuousTrail trail, float lagFraction, StripCenterLine centerLine) {
        int head = trail.size() - 1;
        int floats = trail.hasEdges() ? ContinuousTrail.MAX_STRIDE : Polyline.EDGE;
        float headLag = lagFraction < trail.movingFraction() ? lagFraction / trail.movingFraction() : 1;
        float headOrdinal =
                FloatMath.mix(trail.get(head, Polyline.ORDINAL), trail.previousHead(Polyline.ORDINAL), headLag);

        for (int offset = 0; offset < floats; offset++) {
            end[offset] = FloatMath.mix(trail.get(0, offset), trail.previousTail(offset), lagFraction);
        }
        float tailOrdinal = end[Polyline.ORDINAL];
        float tailDistance = end[Polyline.DISTANCE];
        centerLine.clear();
        addEnd(trail, 0, centerLine);

        // Colours and widths run from end to end, so they slide back with the ends.
        float first = trail.get(0, Polyline.ORDINAL);
        float stretch = (trail.get(head, Polyline.ORDINAL) - first) / (headOrdinal - tailOrdinal);
        int before = 0;
        for (int point = trail.tailPassedPoint() ? 0 : 1; point < head; point++) {
            float ordinal = first + (trail.get(point, Polyline.ORDINAL) - tailOrdinal) * stretch;
            while (before + 1 < head && trail.get(before + 1, Polyline.ORDINAL) <= ordinal) {
                before++;
            }
            float start = trail.get(before, Polyline.ORDINAL);
            float fraction = (ordinal - start) / (trail.get(before + 1, Polyline.ORDINAL) - start);
            centerLine.add(trail, point);
            setStyle(trail, before, before + 1, fraction > 0 ? Math.min(fraction, 1) : 0, centerLine);
        }

        for (int offset = 0; offset < floats; offset++) {
            end[offset] = FloatMath.mix(trail.get(head, offset), trail.previousHead(offset), headLag);
        }
        addEnd(trail, head, centerLine);
        return tailDistance;
    }

    /** Adds a point that is placed at {@link #end} and styled as one of the trail's. */
    private void addEnd(ContinuousTrail trail, int point, StripCenterLine centerLine) {
        int added = centerLine.add(trail, point);
        for (int component = 0; component < 3; component++) {
            centerLine.set(added, StripCenterLine.POSITION + component, end[Polyline.POSITION + component]);
            if (trail.hasEdges()) {
                centerLine.set(added, StripCenterLine.EDGE + component, end[Polyline.EDGE + component]);
            }
        }
    }

    /** Gives the centre line's head a colour and a width between those of two points. Both layouts have them alike. */
    private static void setStyle(ContinuousTrail trail, int from, int to, float fraction, StripCenterLine centerLine) {
        for (int offset = Polyline.COLOR; offset <= Polyline.THICKNESS; offset++) {
            centerLine.set(
                    centerLine.size() - 1,
                    offset,
                    FloatMath.mix(trail.get(from, offset), trail.get(to, offset), fraction));
        }
    }
}
