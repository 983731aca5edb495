package mote.motion;

import java.util.List;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;
import mote.spline.Easing;
import mote.spline.Interpolator;
import mote.spline.Track;
import org.jspecify.annotations.Nullable;

@ModuleType(name = "Path", help = "Follows a curve through control points.")
public record PathMotion(
        @Property(
                help = "The control points, as offsets.",
                unit = "m",
                initial = "[[0, 0, 0], [1, 1, 0], [0, 2, 1], [-1, 3, 0]]")
        List<Vec3> path,

        @Property(help = "How the curve is drawn.", initial = "{type: 'BSpline'}")
        Interpolator interpolator,

        @Property(help = "Changes the pace. A standard easing keeps it to the first segment.") @Nullable
        Easing easing,

        @Property(help = "Segments a second.", unit = "1/s", initial = "1")
        float speed)
        implements MotionBehavior {
    @Override
    public Kernel compile(Setup setup) {
        Track pace = Easing.orNone(easing);
        Track[] curve = interpolator.tracks(path);
        return (bodies, offset) -> {
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float t = pace.at(bodies.age()[i] * speed);
                offset.set(i, curve[0].at(t), curve[1].at(t), curve[2].at(t));
            }
        };
    }
}
