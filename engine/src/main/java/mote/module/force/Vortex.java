package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.OutlineShapes;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(
        help = "Swirls around an axis, hardest close to it.",
        formula = "`(strength·A×unit(q) − pullStrength·unit(q))·w/max(‖q‖, 0.1)`.")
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
        LiveVector liveAxis = LiveVector.direction(setup, this, "axis", axis);
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveNumber livePullStrength = LiveNumber.of(setup, this, "pullStrength", pullStrength);
        CompiledFalloff falloff = spatialInfluence.compile(setup);
        int scratch = setup.scratch();
        int secondScratch = setup.scratch();
        return (bodies, acceleration) -> {
            float[] up = liveAxis.get(bodies);
            float strength = liveStrength.get(bodies);
            float pullStrength = livePullStrength.get(bodies);
            int start = bodies.start();
            int end = bodies.end();
            Column radial = bodies.scratch(scratch);
            float[] weight = radial.w();
            float[] distance = bodies.scratch(secondScratch).x();
            float[] gain = bodies.scratch(secondScratch).y();
            falloff.computeRadialOffsets(up, bodies, radial, distance);
            for (int i = start; i < end; i++) {
                gain[i] = weight[i] / (distance[i] * Math.max(distance[i], CORE_RADIUS));
            }
            for (int component = 0; component < 3; component++) {
                swirl(bodies, radial, up, component, strength, pullStrength, acceleration.lane(component));
            }
            ColumnMath.scale(acceleration, gain, start, end);
            for (int i = start; i < end; i++) {
                if (weight[i] == 0) {
                    acceleration.set(i, 0, 0, 0);
                }
            }
        };
    }

    /** Computes one component of the push around and towards the axis. */
    private static void swirl(
            Bodies bodies, Column radial, float[] up, int component, float strength, float pullStrength, float[] out) {
        float[] own = radial.lane(component);
        float[] next = radial.lane((component + 1) % 3);
        float[] last = radial.lane((component + 2) % 3);
        float upNext = up[(component + 1) % 3];
        float upLast = up[(component + 2) % 3];
        for (int i = bodies.start(), end = bodies.end(); i < end; i++) {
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
