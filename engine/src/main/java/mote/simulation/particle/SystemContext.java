package mote.simulation.particle;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import mote.base.json.JsonWriter;
import mote.base.state.SimulationState;
import mote.model.collision.ColliderShape;
import mote.model.collision.GameCollider;
import mote.simulation.gpu.GpuCapabilities;
import org.jspecify.annotations.Nullable;

/** What all the effect instances of one simulation share: the limits, the game's listeners and its colliders. */
public final class SystemContext implements SimulationState {
    /** Stepping this many takes longer than waking a thread does. */
    private static final int PARTICLES_WORTH_SHARING = 4 * ParticleBlock.SIZE;

    /**
     * The 1,024 bytes allowed for each are the worst case, and leave room for the other limits, for drawing and for an
     * editor.
     */
    public final CountLimit particles = CountLimit.withinHeap("live particles", 2_000_000, 1024);

    public final CountLimit emitters = new CountLimit("running emitters", 100_000);
    public final CountLimit pathPoints = CountLimit.withinHeap("points of trails and ribbons", 4_000_000, 1024);

    /** Without a distance rule the neighbour linkers try every pair, which beyond this takes seconds a step. */
    public final CountLimit linkedParticles =
            new CountLimit("particles in one pool with ribbons and no distance rule", 20_000);

    /**
     * Limits the particles that are moved, summed over the prewarming steps that one instance's step has to wait for.
     */
    public final CountLimit prewarming = new CountLimit("particle-steps of prewarming", 1_000_000_000);

    /** Limits the particles of GPU and stateless emitters, from their spawn until the maximum lifetime has passed. */
    public final CountLimit gpuParticles = new CountLimit("particles on the GPU", 0);

    public final WorkerPool workers;

    /** Each is null if there is no listener, which saves the work of reporting. */
    public @Nullable ParticleListener deaths;

    public @Nullable ParticleListener collisions;
    public @Nullable MarkerListener markers;

    public ColliderShape.Surface gameColliders = GameCollider.DEFAULT_FLOOR;

    /** Multiplies the quality of every instance. */
    public float quality = 1;

    /** Whether {@code mote} particles keep their previous state, so that they can be drawn between two steps. */
    public boolean keepsPreviousStep;

    public final transient EmitterTimer timer = new EmitterTimer();

    /** About how many live particles a GPU or stateless emitter may have in one instance, if it runs on the CPU. */
    public int fallbackBudget = Integer.MAX_VALUE;

    /** Instances that step on different threads add to it. */
    private final transient Set<String> thinnedEmitters = new TreeSet<>();

    private GpuCapabilities capabilities = GpuCapabilities.NONE;

    public SystemContext(WorkerPool workers) {
        this.workers = workers;
    }

    public GpuCapabilities capabilities() {
        return capabilities;
    }

    /** They apply to the emitters that are set up from now on. */
    public void setCapabilities(GpuCapabilities newCapabilities) {
        capabilities = newCapabilities;
        gpuParticles.setLimit(newCapabilities.maxParticles());
    }

    public synchronized void reportThinning(String emitter) {
        thinnedEmitters.add(emitter);
    }

    public List<String> warnings() {
        Stream<String> thinned = thinnedEmitters.stream()
                .map(name -> "emitter " + JsonWriter.quote(name) + " runs on the CPU, thinned to about "
                        + fallbackBudget + " particles");
        return Stream.concat(limits().flatMap(limit -> limit.warning().stream()), thinned)
                .toList();
    }

    public void clearWarnings() {
        limits().forEach(CountLimit::clearWarning);
        thinnedEmitters.clear();
    }

    private Stream<CountLimit> limits() {
        return Stream.of(particles, gpuParticles, emitters, pathPoints, linkedParticles, prewarming);
    }

    /**
     * Runs jobs that step different instances, on all workers if no limit is near. Each worker then has a share of each
     * limit, so the result depends on the threads only if one frame takes over three quarters of one, divided by them.
     */
    public void runInParallel(int jobs, WorkerPool.Job job) {
        if (workers.size() == 1
                || !particles.hasRoomToShare()
                || !emitters.hasRoomToShare()
                || !pathPoints.hasRoomToShare()) {
            for (int number = 0; number < jobs; number++) {
                job.run(number, 0);
            }
            return;
        }
        particles.share(workers);
        emitters.share(workers);
        pathPoints.share(workers);
        try {
            workers.run(jobs, particles.used() >= PARTICLES_WORTH_SHARING, job);
        } finally {
            particles.endSharing();
            emitters.endSharing();
            pathPoints.endSharing();
        }
    }
}
