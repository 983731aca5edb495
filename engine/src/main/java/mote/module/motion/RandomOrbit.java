package mote.module.motion;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.OwnRandom;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;

@MoteOnly
@ModuleType(
        help =
                "Circles in the XY plane while closing in or widening out, each particle at its own angle, speed and radii.",
        formula =
                "`mix(startRadius, endRadius, u)·(cos θ, sin θ, 0)`, `θ = angle + speed·age`; each of the four is an `own` blend of its range.")
public record RandomOrbit(
        @Property(help = "The least angle at which it starts, anticlockwise from +X.", unit = "°", initial = "0")
        float minimumAngle,

        @Property(help = "The greatest angle at which it starts.", unit = "°", initial = "360")
        float maximumAngle,

        @Property(help = "The least speed at which it goes round.", unit = "rad/s", initial = "2")
        float minimumSpeed,

        @Property(help = "The greatest speed at which it goes round.", unit = "rad/s", initial = "3")
        float maximumSpeed,

        @Property(help = "The least radius at the start of life.", unit = "m", initial = "1")
        float minimumStartRadius,

        @Property(help = "The greatest radius at the start of life.", unit = "m", initial = "1.5")
        float maximumStartRadius,

        @Property(help = "The least radius at the end of life.", unit = "m", initial = "0")
        float minimumEndRadius,

        @Property(help = "The greatest radius at the end of life.", unit = "m", initial = "0")
        float maximumEndRadius,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements MotionBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        OwnRandom angle = OwnRandom.of(setup, this, "Angle", minimumAngle, maximumAngle, seed);
        OwnRandom speed = OwnRandom.of(setup, this, "Speed", minimumSpeed, maximumSpeed, seed);
        OwnRandom startRadius = OwnRandom.of(setup, this, "StartRadius", minimumStartRadius, maximumStartRadius, seed);
        OwnRandom endRadius = OwnRandom.of(setup, this, "EndRadius", minimumEndRadius, maximumEndRadius, seed);

        return (bodies, offset) -> {
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float turn = FloatMath.radians(angle.at(bodies, i)) + speed.at(bodies, i) * bodies.age()[i];
                float radius = FloatMath.mix(startRadius.at(bodies, i), endRadius.at(bodies, i), bodies.lived()[i]);
                offset.set(i, FloatMath.cos(turn) * radius, FloatMath.sin(turn) * radius, 0);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.variation("angle", minimumAngle, maximumAngle, seed)
                .variation("speed", minimumSpeed, maximumSpeed, seed)
                .variation("startRadius", minimumStartRadius, maximumStartRadius, seed)
                .variation("endRadius", minimumEndRadius, maximumEndRadius, seed)
                .code("""
                        float turn = reduced(radians(angle) + speed * p.age);
                        shift += vec3(cos(turn), sin(turn), 0.0) * mix(startRadius, endRadius, lifeFraction());
                        """);
    }
}
