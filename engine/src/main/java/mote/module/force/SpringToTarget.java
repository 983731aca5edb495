package mote.module.force;

import java.util.Arrays;
import mote.base.math.DoubleMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.model.project.Force;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        name = "FollowTarget",
        help = "A spring towards a point that the game supplies.",
        formula = "`f(f(goal − p) − 2·dampingRatio·v)`, `f = 2/max(responseTime, 0.05)`.")
public record SpringToTarget(
        @Property(
                label = "Target",
                help = "The name under which the game supplies the point.",
                initial = "'mouseCursor'")
        String targetProvider,

        @Property(help = "Roughly how long it takes to catch up.", unit = "s", min = 0.05, initial = "0.3")
        float responseTime,

        @Property(help = "Below 1 it overshoots; above 1 it approaches slowly.", initial = "1")
        float dampingRatio)
        implements StableForce, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveResponseTime = LiveNumber.of(setup, this, "responseTime", responseTime);
        LiveNumber liveDampingRatio = LiveNumber.of(setup, this, "dampingRatio", dampingRatio);
        int target = setup.parameter(targetProvider);
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            float responseTime = liveResponseTime.get(bodies);
            float dampingRatio = liveDampingRatio.get(bodies);
            float frequency = frequency(responseTime);
            float stiffness = frequency * frequency;
            float damping = 2 * dampingRatio * frequency;
            Column spring = bodies.scratch(scratch);
            computeCoefficients(bodies, stiffness, damping, spring);
            float[] stiffnesses = spring.x();
            float[] dampings = spring.y();
            for (int component = 0; component < 3; component++) {
                float goal = bodies.parameter(target, component);
                float[] position = bodies.position().lane(component);
                float[] velocity = bodies.velocity().lane(component);
                float[] out = acceleration.lane(component);
                for (int i = bodies.start(); i < bodies.end(); i++) {
                    out[i] = stiffnesses[i] * (goal - position[i]) - dampings[i] * velocity[i];
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.provided("goal", targetProvider)
                .let("frequency", frequency(responseTime))
                .let("dampingRatio", dampingRatio)
                .code("""
                    float stiffness = frequency * frequency, damping = 2.0 * dampingRatio * frequency;
                    if (forceMode == VELOCITY) {
                        float excess = max(stiffness * forceStrength * wholeStep, 1.0);
                        stiffness /= excess;
                        damping /= excess;
                    } else if (forceMode == ACCELERATION && forceStrength != 0.0) {
                        float decay = damping * forceStrength / 2.0;
                        float discriminant = decay * decay - stiffness * forceStrength;
                        float root = sqrt(abs(discriminant));
                        float loss = decay * decayed(decay, dt), swing = sin(reduced(root * dt / 2.0));
                        stiffness = discriminant < 0.0
                                ? (loss * loss + 4.0 * (1.0 - loss) * swing * swing) / (dt * dt * forceStrength)
                                : stiffness * decayed(decay + root, dt) * decayed(decay - root, dt) / (dt * dt);
                        damping *= decayed(2.0 * decay, dt) / dt;
                    }
                    push = stiffness * (goal - p.position) - damping * p.velocity;
                    """);
    }

    /** Writes the stiffness and the damping that each body is stepped with, as the first two components. */
    private static void computeCoefficients(Bodies bodies, float stiffness, float damping, Column out) {
        Arrays.fill(out.x(), bodies.start(), bodies.end(), stiffness);
        Arrays.fill(out.y(), bodies.start(), bodies.end(), damping);
        if (!(bodies instanceof ForceStep step) || step.mode() == Force.Mode.IMPULSE) {
            return;
        }
        float[] strengths = step.strengths();
        for (int i = step.start(); i < step.end(); i++) {
            if (i > step.start() && strengths[i] == strengths[i - 1]) {
                out.set(i, out.x()[i - 1], out.y()[i - 1], 0);
            } else if (step.mode() == Force.Mode.VELOCITY) {
                // As a velocity, the pull may close the whole gap in a step, but no more.
                float excess = Math.max(stiffness * strengths[i] * step.fullStep(), 1);
                out.set(i, stiffness / excess, damping / excess, 0);
            } else if (strengths[i] != 0) {
                matchExactSpring(stiffness, damping, strengths[i], step.fullStep(), out, i);
            }
        }
    }

    /** Writes the coefficients with which steps decay and swing at the rates of the continuous spring. */
    private static void matchExactSpring(
            double stiffness, double damping, double strength, double step, Column out, int index) {
        double decay = damping * strength / 2;
        double discriminant = decay * decay - stiffness * strength;
        double root = Math.sqrt(Math.abs(discriminant));
        double loss = -DoubleMath.expm1(-decay * step);
        double pull;
        if (discriminant < 0) {
            double swing = FloatMath.sin((float) (root * step / 2));
            pull = loss * loss + 4 * (1 - loss) * swing * swing;
        } else {
            pull = DoubleMath.expm1(-(decay + root) * step) * DoubleMath.expm1(-(decay - root) * step);
        }
        out.set(index, (float) (pull / (step * step * strength)), (float) (loss * (2 - loss) / (step * strength)), 0);
    }

    private static float frequency(float responseTime) {
        return 2 / FloatMath.max(responseTime, 0.05f);
    }
}
