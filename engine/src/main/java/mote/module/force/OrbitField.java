package mote.module.force;

import mote.base.math.ColumnMath;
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
@ModuleType(
        name = "Orbit",
        help = "Swirls around an axis, but holds no orbit: it pushes outward and corrects along (1, 1, 1).")
public record OrbitField(
        @Property(label = "Falloff", help = "Where it acts.")
        FieldFalloff spatialInfluence,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The push around the axis.", unit = "m/s²", initial = "5")
        float strength,

        @Property(help = "The distance at which there is no correction.", unit = "m", initial = "2")
        float radius,

        @Property(help = "The correction for each metre off that distance.", unit = "1/s²", initial = "1")
        float radialCorrectionStrength)
        implements ForceField, SelfValidating, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveAxis = LiveVector.direction(setup, this, "axis", axis);
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveRadialCorrectionStrength =
                LiveNumber.of(setup, this, "radialCorrectionStrength", radialCorrectionStrength);
        CompiledFalloff falloff = spatialInfluence.compile(setup);
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            float[] up = liveAxis.get(bodies);
            float strength = liveStrength.get(bodies);
            float radius = liveRadius.get(bodies);
            float radialCorrectionStrength = liveRadialCorrectionStrength.get(bodies);
            Column radial = bodies.scratch(scratch);
            falloff.computeRadialOffsets(up, bodies, radial, acceleration.x());
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float weight = radial.w()[i];
                if (weight == 0) {
                    acceleration.set(i, 0, 0, 0);
                    continue;
                }
                float distance = ColumnMath.length(radial, i);
                float correction = (radius - distance) * radialCorrectionStrength;
                ColumnMath.setDirection(radial, i, radial.x()[i], radial.y()[i], radial.z()[i], 1);
                float x = radial.x()[i];
                float y = radial.y()[i];
                float z = radial.z()[i];
                acceleration.set(
                        i,
                        ((up[1] * z - y * up[2]) * strength + (x + correction)) * weight,
                        ((up[2] * x - z * up[0]) * strength + (y + correction)) * weight,
                        ((up[0] * y - x * up[1]) * strength + (z + correction)) * weight);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        spatialInfluence
                .writeAround(glsl, axis)
                .let("strength", strength)
                .let("radius", radius)
                .let("correction", radialCorrectionStrength)
                .code("""
                    if (weight != 0.0) {
                        vec3 outward = normalize(radial);
                        push = (cross(up, outward) * strength + outward + (radius - length(radial)) * correction) * weight;
                    }
                    """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
    }

    @Override
    public void outline(Outline outline) {
        spatialInfluence.outline(outline);
        OutlineShapes.disc(outline, "radius", radius, 360);
        OutlineShapes.arrow(outline, 1);
    }
}
