package mote.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import mote.compile.CompiledEmitter;
import mote.emission.Reserving;
import mote.json.Address;
import mote.path.Polyline;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Library;
import mote.project.Render;
import mote.simulation.Simulation;
import mote.spi.EmissionPattern;

/** Follows what Confetti would set aside for one effect, and whether the effect would outgrow it. */
final class StorageWatch {
    private static final double PARTICLE_BYTES = 140;
    private static final double PATH_BYTES = 680;
    private static final double MEGABYTE = 1 << 20;
    private static final double WORRYING_BYTES = 256 * MEGABYTE;
    private static final double FATAL_BYTES = 2048 * MEGABYTE;

    private final Inspection inspection;
    private final Simulation simulation;
    private final List<CompiledEmitter> emitters;
    /** Confetti's estimate of each emitter's particles, by its index. */
    private final double[] estimates;

    private final Set<Integer> overflowedPools = new HashSet<>();
    private int meshRoom;
    private int mostMeshes;
    private int meshEmitter;

    StorageWatch(Inspection inspection, Simulation simulation) {
        this.inspection = inspection;
        this.simulation = simulation;
        emitters = simulation.program().emitters();
        estimates = emitters.stream().mapToDouble(this::estimate).toArray();
    }

    void observe() {
        int meshes = 0;
        int lastMeshEmitter = 0;
        Map<Integer, Integer> counts = simulation.particlesByEmitter();
        for (CompiledEmitter emitter : emitters) {
            if (emitter.source().dialect() == Dialect.CONFETTI
                    && emitter.source().renderConfiguration() instanceof Render.Mesh
                    && counts.containsKey(emitter.id())) {
                meshes += counts.get(emitter.id());
                lastMeshEmitter = emitter.id();
            }
        }
        meshRoom = meshRoom == 0 ? meshes : meshRoom;
        if (meshes > mostMeshes) {
            mostMeshes = meshes;
            meshEmitter = lastMeshEmitter;
        }
        simulation.confetti().ribbons().forEach(ribbons -> checkRibbonRoom(ribbons.paths()));
    }

    void conclude() {
        if (mostMeshes > meshRoom) {
            inspection.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    inspection.within(meshEmitter, "renderConfiguration"),
                    "meshes grow from " + meshRoom + " to " + mostMeshes
                            + ", and Confetti crashes on more than its first frame had; open with a burst of "
                            + mostMeshes + " meshes of size 0 that live 0.15 s, and start the real ones after it");
        }
        emitters.stream()
                .filter(emitter -> simulation.confetti().launchesOf(emitter) > 0)
                .forEach(this::checkMemory);
    }

    private void checkRibbonRoom(List<? extends Polyline> ribbons) {
        if (ribbons.isEmpty()) {
            return;
        }
        CompiledEmitter owner = emitters.get(ribbons.getLast().emitter());
        double room = emitters.stream()
                .filter(emitter -> emitter.source().poolId() == owner.source().poolId())
                .mapToDouble(emitter -> ribbonsReserved(emitter)
                        * (double) simulation.confetti().launchesOf(emitter))
                .sum();
        if (ribbons.size() > room && overflowedPools.add(owner.source().poolId())) {
            inspection.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    inspection.within(owner.id(), "ribbonConfiguration"),
                    "its pool has " + ribbons.size() + " ribbons at step " + simulation.steps()
                            + ", but Confetti reserves " + (long) room
                            + " and corrupts memory beyond that; raise maximumParticleLifetime, or give the emitter a"
                            + " pool of its own");
        }
    }

    private void checkMemory(CompiledEmitter emitter) {
        double estimate = estimates[emitter.index()];
        Address lifetime = inspection
                .node(Library.SPAWNERS, emitter.source().particleSpawnerId())
                .child("maximumParticleLifetime")
                .orElseThrow()
                .address();
        if (estimate < 0 && lifetimeOf(emitter) < 0) {
            inspection.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    lifetime,
                    "maximumParticleLifetime is negative, so Confetti reserves billions of particles; use 0 or more");
        }
        // An estimate that is not a positive number comes from a rate or an interval that is reported where it stands.
        if (!(estimate > 0) || Double.isInfinite(estimate)) {
            return;
        }
        long launches = simulation.confetti().launchesOf(emitter);
        double each = estimate * (PARTICLE_BYTES + (emitter.source().trailConfiguration() == null ? 0 : PATH_BYTES))
                + ribbonsReserved(emitter) * PATH_BYTES;
        double total = each * (double) launches;
        if (total > WORRYING_BYTES || inspection.isTriggered(emitter.id())) {
            String remedy = emitter.linking() != null
                    ? "keep an emitter with ribbons to a few hundred particles, and off triggers"
                    : "set maximumParticleLifetime to 0, and write a SingleBurst as a FixedBurst of one burst";
            inspection.report(
                    total > FATAL_BYTES ? Problem.Level.FATAL_IN_CONFETTI : Problem.Level.WARNING_IN_CONFETTI,
                    inspection.node(Library.EMITTERS, emitter.id()).address(),
                    "Confetti reserves " + inWords(each) + " of memory each time it starts and never frees it: "
                            + inWords(total) + " in the first " + (int) Math.ceil(simulation.time()) + " s; " + remedy);
        }
    }

    private double ribbonsReserved(CompiledEmitter emitter) {
        double particles = estimates[emitter.index()];
        return emitter.linking() == null ? 0 : particles * (particles - 1) / 2;
    }

    private double estimate(CompiledEmitter emitter) {
        EmissionPattern pattern = Asset.find(
                        inspection.library.emissionPatterns(), emitter.source().emissionPatternId())
                .orElseThrow()
                .value();
        return pattern instanceof Reserving reserving ? reserving.reservation(lifetimeOf(emitter)) : 0;
    }

    private float lifetimeOf(CompiledEmitter emitter) {
        return Asset.find(
                        inspection.library.particleSpawners(), emitter.source().particleSpawnerId())
                .orElseThrow()
                .value()
                .maximumParticleLifetime();
    }

    private static String inWords(double bytes) {
        return bytes < MEGABYTE
                ? String.format(Locale.ROOT, "%.1f KB", bytes / 1024)
                : String.format(Locale.ROOT, "%,.0f MB", bytes / MEGABYTE);
    }
}
