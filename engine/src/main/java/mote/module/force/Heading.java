package mote.module.force;

import mote.base.math.FloatMath;
import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.OwnRandom;
import mote.kernel.schema.MoteOnly;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help =
                "A push in the XY plane whose direction goes from one random angle to another. Applied as a velocity, it steers each particle along a path of its own.",
        formula =
                "`strength·(cos θ, sin θ, 0)`, `θ = a + (b − a)·curve(u)`, or `a + b·curve(u)` if relative; `a` and `b` are `own` blends of the start and the end angles.")
public record Heading(
        @Property(help = "How hard it pushes.", unit = "m/s²", initial = "2")
        float strength,

        @Property(help = "The least angle where the curve is 0, anticlockwise from +X.", unit = "°", initial = "45")
        float minimumStartAngle,

        @Property(help = "The greatest angle where the curve is 0.", unit = "°", initial = "135")
        float maximumStartAngle,

        @Property(help = "The least angle where the curve is 1.", unit = "°", initial = "90")
        float minimumEndAngle,

        @Property(help = "The greatest angle where the curve is 1.", unit = "°", initial = "90")
        float maximumEndAngle,

        @Property(help = "Measure the end angle from the start angle.")
        boolean relative,

        @Property(
                help = "How far it has turned, over a particle's lifetime.",
                initial = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}")
        Curve curve,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements ForceField, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        CurveMultiplier progress = CurveMultiplier.of(curve, setup);
        OwnRandom start = OwnRandom.of(setup, this, "StartAngle", minimumStartAngle, maximumStartAngle, seed);
        OwnRandom end = OwnRandom.of(setup, this, "EndAngle", minimumEndAngle, maximumEndAngle, seed);
        return (bodies, acceleration) -> {
            float strength = liveStrength.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float from = start.at(bodies, i);
                float turn = end.at(bodies, i) - (relative ? 0 : from);
                float angle = FloatMath.radians(from + turn * progress.at(bodies, i, bodies.lived()[i]));
                acceleration.set(i, FloatMath.cos(angle) * strength, FloatMath.sin(angle) * strength, 0);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("turned", curve)
                .variation("startAngle", minimumStartAngle, maximumStartAngle, seed)
                .variation("endAngle", minimumEndAngle, maximumEndAngle, seed)
                .let("strength", strength)
                .let("isRelative", relative)
                .code("""
                        float turn = endAngle - (isRelative ? 0.0 : startAngle);
                        float angle = reduced(radians(startAngle + turn * factorAt(turned, lifeFraction())));
                        push = vec3(cos(angle), sin(angle), 0.0) * strength;
                        """);
    }
}
