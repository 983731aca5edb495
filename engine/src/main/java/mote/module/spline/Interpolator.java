package mote.module.spline;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.spi.Vec3;

/** Interpolates a curve from control points. */
public interface Interpolator {
    /** How many control points one segment takes. */
    long points();

    /** Returns how many points later the next segment starts, or 0 if segments cannot be chained. */
    long stride();

    /** How far the parameter runs over a path of at least {@link #points} control points. */
    default int segments(int count) {
        return 1;
    }

    /** The curve for one coordinate of at least {@link #points} control points. */
    SplineFunction fit(float[] coordinates);

    /** Returns the curve for one axis of a path; zero if the path is too short. */
    default SplineFunction fitAxis(List<Vec3> path, int component) {
        float[] coordinates = new float[path.size()];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = AttributeTypes.VECTOR.pack(path.get(i))[component];
        }
        return path.isEmpty() || path.size() < points() ? SplineFunction.ZERO : fit(coordinates);
    }

    /** The curves for x, y and z. */
    default SplineFunction[] fitAxes(List<Vec3> path) {
        return new SplineFunction[] {fitAxis(path, 0), fitAxis(path, 1), fitAxis(path, 2)};
    }
}
