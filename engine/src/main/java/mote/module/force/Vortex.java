package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.outline.OutlineShapes;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "Swirls around an axis, hardest close to it.")
public record Vortex(
        @Property(label = "Falloff", help = "Where it acts.")
        FieldFalloff spatialInfluence,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The push around the axis, 1 m from it.", unit = "m/s²", initial = "5")
        float strength,

        @Property(help = "The pull towards the axis, 1 m from it.", unit = "m/s²", initial = "2")
        float pullStrength)
        implements ForceField, SelfValidating, GpuModule, Outlined {
    /** In metres. Nearer the axis than this, the force grows no stronger. */
    private static final float CORE_RADIUS = 0.1f;

    @Override
    public Kernel compile(Setup setup) {
        Vec3 up = axis.unit();
        int scratch = setup.scratch();
        int secondScratch = setup.scratch();
        return (bodies, acceleration) -> {
            int start = bodies.start();
            int end = bodies.end();
            Column radial = bodies.scratch(scratch);
            float[] weight = radial.w();
            float[] distance = bodies.scratch(secondScratch).x();
            float[] gain = bodies.scratch(secondScratch).y();
            spatialInfluence.computeRadialOffsets(up, bodies, radial, distance);
            for (int i = start; i < end; i++) {
                gain[i] = weight[i] / (distance[i] * Math.max(distance[i], CORE_RADIUS));
            }
            swirl(radial.x(), radial.y(), radial.z(), up.y(), up.z(), acceleration.x(), start, end);
            swirl(radial.y(), radial.z(), radial.x(), up.z(), up.x(), acceleration.y(), start, end);
            swirl(radial.z(), radial.x(), radial.y(), up.x(), up.y(), acceleration.z(), start, end);
            ColumnMath.scale(acceleration, gain, start, end);
            for (int i = start; i < end; i++) {
                if (weight[i] == 0) {
                    acceleration.set(i, 0, 0, 0);
                }
            }
        };
    }

    /** Computes one component of the push around and towards the axis, given that component and the two after it. */
    private void swirl(
            float[] own, float[] next, float[] last, float upNext, float upLast, float[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = (upNext * last[i] - next[i] * upLast) * strength - own[i] * pullStrength;
        }
    }

    @Override
    public void write(GlslSnippet glsl) {
        spatialInfluence
                .writeAround(glsl, axis)
                .let("strength", strength)
                .let("pull", pullStrength)
                .let("core", CORE_RADIUS)
                .code("""
                    if (weight != 0.0) {
                        vec3 outward = normalize(radial);
                        push = (cross(up, outward) * strength - outward * pull) * weight / max(length(radial), core);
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
