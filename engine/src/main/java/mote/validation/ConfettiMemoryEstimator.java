package mote.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.RenderMode;
import mote.module.emission.ConfettiMemoryReservation;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.path.Polyline;
import mote.spi.EmissionPattern;

/** Estimates the memory that Confetti would reserve for one effect, and whether the effect would outgrow it. */
final class ConfettiMemoryEstimator {
    private static final double PARTICLE_BYTES = 140;
    private static final double PATH_BYTES = 680;
    private static final double MEGABYTE = 1 << 20;
    private static final double WARNING_BYTES = 256 * MEGABYTE;
    private static final double FATAL_BYTES = 2048 * MEGABYTE;

    private final ValidationContext context;
    private final Simulation simulation;
    private final List<CompiledEmitter> emitters;
    /** Confetti's estimate of each emitter's particles, by its index. */
    private final double[] estimates;

    private final Set<Integer> overflowedPools = new HashSet<>();
    private int reservedMeshes;
    private int peakMeshes;
    private int meshEmitter;

    ConfettiMemoryEstimator(ValidationContext context, Simulation simulation) {
        this.context = context;
        this.simulation = simulation;
        emitters = simulation.compiled().emitters();
        estimates = emitters.stream().mapToDouble(this::estimate).toArray();
    }

    void observe() {
        int meshes = 0;
        int lastMeshEmitter = 0;
        Map<Integer, Integer> counts = simulation.contents().particlesByEmitter();
        for (CompiledEmitter emitter : emitters) {
            if (DialectSelector.isConfetti(emitter.source())
                    && emitter.source().renderConfiguration() instanceof RenderMode.Mesh
                    && counts.containsKey(emitter.id())) {
                meshes += counts.get(emitter.id());
                lastMeshEmitter = emitter.id();
            }
        }
        reservedMeshes = reservedMeshes == 0 ? meshes : reservedMeshes;
        if (meshes > peakMeshes) {
            peakMeshes = meshes;
            meshEmitter = lastMeshEmitter;
        }
        simulation
                .contents()
                .confettiWorlds()
                .forEach(world -> world.ribbons().forEach(ribbons -> checkRibbonCapacity(ribbons.paths())));
    }

    private long launchesOf(CompiledEmitter emitter) {
        return simulation.contents().confettiWorlds().stream()
                .mapToLong(world -> world.launchesOf(emitter))
                .sum();
    }

    void report() {
        if (peakMeshes > reservedMeshes) {
            context.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    context.within(meshEmitter, "renderConfiguration"),
                    "meshes grow from " + reservedMeshes + " to " + peakMeshes
                            + ", and Confetti crashes on more than its first frame had; open with a burst of "
                            + peakMeshes + " meshes of size 0 that live 0.15 s, and start the real ones after it");
        }
        emitters.stream().filter(emitter -> launchesOf(emitter) > 0).forEach(this::checkMemory);
    }

    private void checkRibbonCapacity(List<? extends Polyline> ribbons) {
        if (ribbons.isEmpty()) {
            return;
        }
        CompiledEmitter owner = emitters.get(ribbons.getLast().emitter());
        double reserved = emitters.stream()
                .filter(emitter -> emitter.source().poolId() == owner.source().poolId())
                .mapToDouble(emitter -> ribbonsReserved(emitter) * (double) launchesOf(emitter))
                .sum();
        if (ribbons.size() > reserved && overflowedPools.add(owner.source().poolId())) {
            context.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    context.within(owner.id(), "ribbonConfiguration"),
                    "its pool has " + ribbons.size() + " ribbons at step " + simulation.steps()
                            + ", but Confetti reserves " + (long) reserved
                            + " and corrupts memory beyond that; raise maximumParticleLifetime, or give the emitter a"
                            + " pool of its own");
        }
    }

    private void checkMemory(CompiledEmitter emitter) {
        double estimate = estimates[emitter.index()];
        JsonPath lifetime = context.node(AssetLibrary.SPAWNERS, emitter.source().particleSpawnerId())
                .child("maximumParticleLifetime")
                .orElseThrow()
                .address();
        if (estimate < 0 && lifetimeOf(emitter) < 0) {
            context.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    lifetime,
                    "maximumParticleLifetime is negative, so Confetti reserves billions of particles; use 0 or more");
        }
        // An estimate that is not a positive number comes from a rate or an interval that is reported at its own
        // location.
        if (!(estimate > 0) || Double.isInfinite(estimate)) {
            return;
        }
        long launches = launchesOf(emitter);
        double each = estimate * (PARTICLE_BYTES + (emitter.source().trailConfiguration() == null ? 0 : PATH_BYTES))
                + ribbonsReserved(emitter) * PATH_BYTES;
        double total = each * (double) launches;
        if (total > WARNING_BYTES || context.isTriggered(emitter.id())) {
            String advice = emitter.ribbon() != null
                    ? "keep an emitter with ribbons to a few hundred particles, and off triggers"
                    : "set maximumParticleLifetime to 0, and write a SingleBurst as a FixedBurst of one burst";
            context.report(
                    total > FATAL_BYTES ? Problem.Level.FATAL_IN_CONFETTI : Problem.Level.WARNING_IN_CONFETTI,
                    context.node(AssetLibrary.EMITTERS, emitter.id()).address(),
                    "Confetti reserves " + formatBytes(each) + " of memory each time it starts and never frees it: "
                            + formatBytes(total) + " in the first " + (int) Math.ceil(simulation.time()) + " s; "
                            + advice);
        }
    }

    private double ribbonsReserved(CompiledEmitter emitter) {
        double particles = estimates[emitter.index()];
        return emitter.ribbon() == null ? 0 : particles * (particles - 1) / 2;
    }

    private double estimate(CompiledEmitter emitter) {
        EmissionPattern pattern = Asset.find(
                        context.library.emissionPatterns(), emitter.source().emissionPatternId())
                .orElseThrow()
                .value();
        return pattern instanceof ConfettiMemoryReservation reserving ? reserving.reservation(lifetimeOf(emitter)) : 0;
    }

    private float lifetimeOf(CompiledEmitter emitter) {
        return Asset.find(context.library.particleSpawners(), emitter.source().particleSpawnerId())
                .orElseThrow()
                .value()
                .maximumParticleLifetime();
    }

    private static String formatBytes(double bytes) {
        return bytes < MEGABYTE
                ? String.format(Locale.ROOT, "%.1f KB", bytes / 1024)
                : String.format(Locale.ROOT, "%,.0f MB", bytes / MEGABYTE);
    }
}
