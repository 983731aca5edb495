package mote.validation;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.module.force.Attraction;
import mote.module.force.Repulsion;
import mote.module.generator.NormalVelocity;
import mote.module.generator.RandomOffsetAlongNormal;
import mote.module.generator.ScatteredNormalVelocity;
import mote.module.generator.SpreadOverBatch;
import mote.module.shape.layout.Disk;
import mote.module.shape.layout.Sphere;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.path.Polyline;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/** Detects the first NaN of each emitter, and names its likely cause. */
final class NanDetector {
    private final ValidationContext context;
    private final boolean alreadyExplained;
    private final Set<Integer> reported = new HashSet<>();

    NanDetector(ValidationContext context) {
        this.context = context;
        alreadyExplained = context.problems().stream()
                .anyMatch(problem -> problem.message().contains("NaN"));
    }

    void observe(Simulation simulation) {
        for (ParticlePool pool : simulation.contents().pools()) {
            pool.forEachRun((emitter, block, start, end) -> {
                if (!reported.contains(emitter.id()) && hasNan(block, start, end)) {
                    reported.add(emitter.id());
                    explain(emitter, simulation.steps(), hasLoneNan(block, start, end));
                }
            });
        }
        for (Polyline ribbon : simulation.contents().ribbons()) {
            CompiledEmitter emitter = simulation.compiled().emitters().get(ribbon.emitter());
            if (ribbon.size() > 3 && Float.isNaN(ribbon.get(1, Polyline.POSITION)) && reported.add(emitter.id())) {
                context.report(
                        Problem.Level.WARNING,
                        context.within(emitter.id(), "ribbonConfiguration/ribbonGeneratorId"),
                        "a ribbon between two particles in the same place is NaN and hidden; add a Distance rule with a small minimum");
            }
        }
    }

    private static boolean hasNan(ParticleBlock block, int start, int end) {
        float sum = 0;
        for (Column column : List.of(
                block.shown(),
                block.velocity(),
                block.rotation(),
                block.scale(),
                block.color(),
                block.phase(),
                block.lifetime())) {
            for (int component = 0; component < column.lanes(); component++) {
                float[] values = column.lane(component);
                for (int i = start; i < end; i++) {
                    sum += values[i] * 0;
                }
            }
        }
        return Float.isNaN(sum);
    }

    /** Whether the first NaN particle is the only one of its spawn batch. */
    private static boolean hasLoneNan(ParticleBlock block, int start, int end) {
        int first = IntStream.range(start, end)
                .filter(i -> hasNan(block, i, i + 1))
                .findFirst()
                .orElseThrow();
        float[] spawnTime = block.spawnTime().x();
        return IntStream.range(start, end)
                .noneMatch(i -> i != first && block.row()[i] == block.row()[first] && spawnTime[i] == spawnTime[first]);
    }

    private void explain(CompiledEmitter emitter, long step, boolean spawnedAlone) {
        Map<JsonPath, String> suspects = new LinkedHashMap<>();
        Node spawner = context.node(AssetLibrary.SPAWNERS, emitter.source().particleSpawnerId());
        Object shape = spawner.child("spawnShape").map(Node::value).orElse(null);
        spawner.walk(node -> causeInSpawner(node.value(), shape, spawnedAlone)
                .ifPresent(cause -> suspects.put(node.address(), cause)));
        if (suspects.isEmpty() && DialectSelector.isConfetti(emitter.source())) {
            emitter.source().forceFieldIds().stream()
                    .flatMap(id -> context.reachable.nodeOf(AssetLibrary.FORCES, id).stream())
                    .forEach(force -> force.walk(node -> {
                        if (node.value() instanceof Attraction || node.value() instanceof Repulsion) {
                            suspects.put(
                                    node.address().then("spatialInfluence").then("origin"),
                                    "a particle exactly at the field's origin has no direction to go; move the origin by 0.001");
                        }
                    }));
        }
        if (suspects.isEmpty() && !alreadyExplained) {
            suspects.put(
                    context.node(AssetLibrary.EMITTERS, emitter.id()).address(),
                    "look for a force too strong for the step, or a value that overflows");
        }
        String symptom = "particles of " + context.nameOf(AssetLibrary.EMITTERS, emitter.id()) + " are NaN at step "
                + step + ", which hides them or blacks out Confetti's frame: ";
        suspects.forEach((at, cause) -> context.report(Problem.Level.WARNING, at, symptom + cause));
    }

    private static Optional<String> causeInSpawner(
            @Nullable Object generator, @Nullable Object shape, boolean spawnedAlone) {
        boolean readsNormal = generator instanceof NormalVelocity
                || generator instanceof ScatteredNormalVelocity
                || generator instanceof RandomOffsetAlongNormal;
        if (spawnedAlone && generator instanceof SpreadOverBatch<?>) {
            return Optional.of(
                    "Linear has no value for a particle spawned alone in its step; use Random, or bursts of at least 2");
        } else if (readsNormal && shape instanceof Disk) {
            return Optional.of("the first particle of a Disk has no normal; use a Circle or another generator");
        } else if (readsNormal && shape instanceof Sphere sphere && sphere.radius() == 0) {
            return Optional.of("a Sphere of radius 0 has no normals; give it a small radius");
        } else if (shape == null && generator instanceof ScatteredNormalVelocity burst && burst.maximumAngle() == 0) {
            return Optional.of("without a shape there is no normal to follow; add a shape, or raise maximumAngle");
        }
        return Optional.empty();
    }
}
