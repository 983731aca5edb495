package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(help = "Pushes outward in a ring around an axis. The ring stands still.")
public record ShockWave(
        @Property(label = "Falloff", help = "Where it acts.")
        FieldFalloff spatialInfluence,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(label = "Ring radius", help = "The ring's radius, despite the key's name.", unit = "m", initial = "2")
        float speed,

        @Property(help = "The push at the ring's crest.", unit = "m/s²", initial = "20")
        float strength,

        @Property(help = "How wide the crest is.", unit = "m", min = 0.0001, initial = "0.5")
        float thickness)
        implements ForceField, SelfValidating, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveAxis = LiveVector.direction(setup, this, "axis", axis);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveNumber liveThickness = LiveNumber.of(setup, this, "thickness", thickness);
        CompiledFalloff falloff = spatialInfluence.compile(setup);
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            float[] up = liveAxis.get(bodies);
            float speed = liveSpeed.get(bodies);
            float strength = liveStrength.get(bodies);
            float thickness = liveThickness.get(bodies);
            float width = width(thickness);
            Column radial = bodies.scratch(scratch);
            falloff.computeRadialOffsets(up, bodies, radial, acceleration.x());
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float weight = radial.w()[i];
                float distance = ColumnMath.length(radial, i);
                float offCrest = distance - speed;
                float bell = FloatMath.exp(-(offCrest * offCrest) / (2 * width * width));
                for (int component = 0; component < 3; component++) {
                    acceleration.lane(component)[i] =
                            weight == 0 ? 0 : radial.lane(component)[i] / distance * strength * bell * weight;
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        spatialInfluence
                .writeAround(glsl, axis)
                .let("crest", speed)
                .let("strength", strength)
                .let("width", width(thickness))
                .code("""
                    float offCrest = (length(radial) - crest) / width;
                    if (weight != 0.0) {
                        push = normalize(radial) * strength * exp(-offCrest * offCrest / 2.0) * weight;
                    }
                    """);
    }

    private static float width(float thickness) {
        return FloatMath.max(thickness, 0.0001f);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }

    /** The circle is where the wave is after one second. */
    @Override
    public void outline(Outline outline) {
        spatialInfluence.outline(outline);
        OutlineShapes.disc(outline, "speed", speed, 360);
        OutlineShapes.arrow(outline, 1);
    }
}
