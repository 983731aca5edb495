package mote.module.motion;

import java.util.List;
import java.util.function.DoubleFunction;
import mote.base.cache.InternalSetup;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.outline.InternalOutline;
import mote.module.spline.EaseCurve;
import mote.module.spline.Easing;
import mote.module.spline.Interpolator;
import mote.module.spline.SplineFunction;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

@ModuleType(
        name = "Path",
        help = "Follows a curve through control points.",
        formula = "The point of its spline after `age·speed` segments, eased within each. It stays at the end.")
public record PathMotion(
        @Property(
                help = "The control points, as offsets.",
                unit = "m",
                initial = "[[0, 0, 0], [1, 1, 0], [0, 2, 1], [-1, 3, 0]]")
        List<Vec3> path,

        @Property(help = "How the points are interpolated.", initial = "{type: 'BSpline'}")
        Interpolator interpolator,

        @Property(help = "Eases the progress. A standard easing keeps it within the first segment.") @Nullable
        Easing easing,

        @Property(help = "Segments a second.", unit = "1/s", initial = "1")
        float speed)
        implements MotionBehavior, GpuModule, Outlined {

    private static final int MAX_POINTS = 1 << 16;

    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        SplineFunction ease = Easing.orIdentity(easing);
        SplineFunction[] curve = interpolator.fitAxes(path);
        return (bodies, offset) -> {
            float speed = liveSpeed.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float t = ease.at(bodies.age()[i] * speed);
                offset.set(i, curve[0].at(t), curve[1].at(t), curve[2].at(t));
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.array("points", InternalSetup.of(glsl.setup()).tableCache().bake(this, PathMotion::sample))
                .let("pointsPerSecond", Math.abs(speed) * pointsPerSegment())
                .code("""
                    float place = min(p.age * pointsPerSecond, float(points.size / 3 - 1));
                    int point = min(int(place), points.size / 3 - 2);
                    shift += mix(vectorAt(points, 3 * point), vectorAt(points, 3 * point + 3), place - float(point));
                    """);
    }

    @Override
    public void outline(Outline outline) {
        InternalOutline.of(outline)
                .pathHandles(
                        "path",
                        interpolator.points(),
                        path.size() < Math.max(interpolator.points(), 2) ? null : wholeCurve());
    }

    /** Gives the point at a fraction of all the segments. */
    private DoubleFunction<Vec3> wholeCurve() {
        SplineFunction[] curve = interpolator.fitAxes(path);
        int segments = interpolator.segments(path.size());
        return fraction -> {
            float t = (float) (fraction * segments);
            return new Vec3(curve[0].at(t), curve[1].at(t), curve[2].at(t));
        };
    }

    /** Samples the whole path at even times, so that a shader needs no interpolator or easing. */
    private float[] sample() {
        SplineFunction ease = Easing.orIdentity(easing);
        SplineFunction[] curve = interpolator.fitAxes(path);
        int perSegment = pointsPerSegment();
        float[] points = new float[3 * (segments() * perSegment + 1)];
        for (int point = 0; 3 * point < points.length; point++) {
            float t = ease.at(Math.signum(speed) * point / perSegment);
            for (int component = 0; component < 3; component++) {
                points[3 * point + component] = curve[component].at(t);
            }
        }
        return points;
    }

    /** Returns the number of segments after which it has come to rest. */
    private int segments() {
        return Math.max(
                Math.max(path.size(), 1),
                easing instanceof EaseCurve curve ? curve.path().size() : 0);
    }

    private int pointsPerSegment() {
        return Math.clamp(MAX_POINTS / segments(), 1, 1024);
    }
}
