package mote.module.force;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        name = "Tangential",
        help = "Pushes round an axis, equally hard at any distance from it.",
        formula = "`strength·A×unit(q)·w`.")
public record TangentialForce(
        @Property(label = "Falloff", help = "Where it acts.", initial = "{radius: 0}")
        FieldFalloff spatialInfluence,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The push, anticlockwise as seen from the axis's tip.", unit = "m/s²", initial = "2")
        float strength)
        implements ForceField, SelfValidating, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveAxis = LiveVector.direction(setup, this, "axis", axis);
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        CompiledFalloff falloff = spatialInfluence.compile(setup);
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            float[] up = liveAxis.get(bodies);
            float strength = liveStrength.get(bodies);
            Column radial = bodies.scratch(scratch);
            float[] distances = acceleration.x();
            falloff.computeRadialOffsets(up, bodies, radial, distances);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float weight = radial.w()[i];
                AroundAxis.set(up, radial, i, 0, weight == 0 ? 0 : strength * weight / distances[i], acceleration);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        spatialInfluence.writeAround(glsl, axis).let("strength", strength).code("""
                if (weight != 0.0) {
                    push = cross(up, normalize(radial)) * strength * weight;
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
        OutlineShapes.arrow(outline, 1);
    }
}
