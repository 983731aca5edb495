package mote.module.motion;

import mote.base.math.DirectionMath;
import mote.base.math.FloatMath;
import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        name = "Gather",
        help =
                "Starts each particle away from its position, in a random direction, and swirls it back. With an image shape it assembles the image.",
        formula = "`around(2π·own₃ + swirl·s, √(1 − y²), y)·distance·s·√own₄`, `s = curve(u)`, `y = 2·own₂ − 1`.")
public record GatherMotion(
        @Property(
                help = "The maximum distance at which a particle starts from its position.",
                unit = "m",
                min = 0,
                initial = "3")
        float distance,

        @Property(help = "How far it rotates about the vertical on its way.", unit = "°", initial = "120")
        float swirl,

        @Property(
                label = "Remaining distance",
                help = "The fraction of the distance that remains, over the particle's lifetime.",
                initial = "{keys: [{time: 0, value: 1, outSlope: -5}, {time: 0.4, value: 0}]}")
        Curve curve,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements MotionBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveDistance = LiveNumber.of(setup, this, "distance", distance);
        LiveNumber liveSwirl = LiveNumber.of(setup, this, "swirl", swirl);
        CurveMultiplier remaining = CurveMultiplier.of(curve, setup);
        int heightStream = setup.randomStream(seed);
        int azimuthStream = setup.randomStream(seed);
        int distanceStream = setup.randomStream(seed);
        return (bodies, offset) -> {
            float distance = liveDistance.get(bodies);
            float swirl = liveSwirl.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float fraction = remaining.at(bodies, i, bodies.lived()[i]);
                float radius = distance * fraction * FloatMath.sqrt(bodies.variation(distanceStream, i));
                float y = 2 * bodies.variation(heightStream, i) - 1;
                float angle =
                        FloatMath.TWO_PI * bodies.variation(azimuthStream, i) + FloatMath.radians(swirl) * fraction;
                DirectionMath.around(angle, FloatMath.sqrt(1 - y * y) * radius, y * radius, offset, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("left", curve)
                .variation("height", seed)
                .variation("bearing", seed)
                .variation("reach", seed)
                .let("farthest", distance)
                .let("swirl", FloatMath.radians(swirl))
                .code("""
                    float ratio = factorAt(left, lifeFraction());
                    float y = 2.0 * height - 1.0;
                    shift += around(TWO_PI * bearing + swirl * ratio, sqrt(1.0 - y * y), y) * farthest * ratio * sqrt(reach);
                    """);
    }
}
