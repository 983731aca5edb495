package mote.simulation.particle;

import java.util.List;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.kernel.glsl.EmitterShader;
import mote.model.collision.ColliderShape;
import mote.model.collision.GameCollider;
import mote.simulation.compile.CompiledProject;
import mote.simulation.gpu.GpuCapabilities;
import org.jspecify.annotations.Nullable;

/** What all parts of one simulation share: the clocks, the game's parameters and the budgets. */
public final class SimulationContext implements EmitterShader.Providers, SimulationState {
    /**
     * The 1,024 bytes allowed for each are the worst case, and leave room for the other budgets, for drawing and for an
     * editor.
     */
    public final CountLimit particles = CountLimit.withinHeap("live particles", 2_000_000, 1024);

    public final CountLimit emitters = new CountLimit("running emitters", 100_000);
    public final CountLimit pathPoints = CountLimit.withinHeap("points of trails and ribbons", 4_000_000, 1024);
    /** Without a distance rule the neighbour linkers try every pair, which beyond this takes seconds a step. */
    public final CountLimit linkedParticles =
            new CountLimit("particles in one pool with ribbons and no distance rule", 20_000);

    /** Limits the particles that are moved, summed over the prewarming steps that one step has to wait for. */
    public final CountLimit prewarming = new CountLimit("particle-steps of prewarming", 1_000_000_000);

    /** Limits the particles of GPU and stateless emitters, from their spawn until the maximum lifetime has passed. */
    public final CountLimit gpuParticles;

    public final GpuCapabilities capabilities;

    public final Clock.Exact clock;
    public final Clock.Summed confettiClock;

    /** Whether {@code mote} particles are kept at z = 0. */
    public final boolean planar;

    /** How often each launch has been started, by its index. */
    public final long[] starts;

    /** Null if there is no listener, which saves the work of reporting. */
    public @Nullable ParticleListener deaths;

    public @Nullable ParticleListener collisions;

    /** The game's colliders. */
    public ColliderShape.Surface gameColliders = GameCollider.DEFAULT_FLOOR;

    private final double exactStep;
    private final float step;
    private final int seed;
    private final float[] parameters;

    public SimulationContext(CompiledProject compiled, GpuCapabilities capabilities) {
        this.capabilities = capabilities;
        gpuParticles = new CountLimit("particles on the GPU", capabilities.maxParticles());
        planar = compiled.project().plane() != null;
        starts = new long[compiled.launches().size()];
        exactStep = compiled.project().exactStep();
        step = compiled.project().step();
        clock = new Clock.Exact(exactStep);
        confettiClock = new Clock.Summed(step);
        seed = Hashes.narrow(compiled.project().seed());
        parameters = new float[4 * compiled.parameters().size()];
    }

    public float step() {
        return step;
    }

    public void tick() {
        clock.tick();
        confettiClock.tick();
    }

    public long steps() {
        return clock.steps();
    }

    public double exactStep() {
        return exactStep;
    }

    /** Components that are not given become 0. */
    public void setParameter(int handle, float[] components) {
        for (int component = 0; component < 4; component++) {
            parameters[4 * handle + component] = component < components.length ? components[component] : 0;
        }
    }

    @Override
    public float parameter(int handle, int component) {
        return parameters[4 * handle + component];
    }

    public List<String> warnings() {
        return Stream.of(particles, gpuParticles, emitters, pathPoints, linkedParticles, prewarming)
                .flatMap(budget -> budget.warning().stream())
                .toList();
    }

    int seed() {
        return seed;
    }
}
