package mote.simulation.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import mote.model.parameter.BoundProperty;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Asset;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.model.project.Spawner;
import mote.spi.EmissionPattern;

/**
 * Makes an estimate of capacity hold for all the values that parameters can give a pattern and a lifetime, since those
 * change without the launch being compiled again. An estimate rises or falls with each of them, so trying their
 * extremes is enough.
 */
final class CapacityBound {
    /** Each bound number doubles the cases to try. */
    private static final int MAX_CASES = 64;

    private final CompileContext context;
    private final Map<List<Integer>, List<Case>> casesByIds = new HashMap<>();

    private record Case(EmissionPattern pattern, Spawner spawner) {}

    CapacityBound(CompileContext context) {
        this.context = context;
    }

    /** Returns the greatest estimate for an emitter, which is no limit at all if a parameter has no range. */
    int maximum(
            Emitter emitter,
            EmissionPattern pattern,
            Spawner spawner,
            ToIntBiFunction<EmissionPattern, Spawner> estimate) {

        if (context.bindings().properties().isEmpty()) {
            return estimate.applyAsInt(pattern, spawner);
        }
        return casesByIds
                .computeIfAbsent(
                        List.of(emitter.emissionPatternId(), emitter.particleSpawnerId()), key -> casesOf(emitter))
                .stream()
                .mapToInt(extreme -> estimate.applyAsInt(extreme.pattern(), extreme.spawner()))
                .max()
                .orElse(Integer.MAX_VALUE);
    }

    /** Returns every combination of extremes, or nothing if they are unknown or too many. */
    private List<Case> casesOf(Emitter emitter) {
        List<Project> projects = List.of(context.project());
        for (BoundProperty property : context.bindings().properties()) {
            if (property.isNumber() && affectsCapacity(property, emitter)) {
                List<Project> extremes = new ArrayList<>();
                for (Object value : property.extremes()) {
                    projects.forEach(project -> extremes.add(
                            ParameterBinder.nodeAt(property.address(), project).replace(value, Project.class)));
                }
                projects = extremes.size() > MAX_CASES ? List.of() : extremes;
            }
        }
        return projects.stream()
                .map(Project::assets)
                .map(assets -> new Case(
                        Asset.find(assets.emissionPatterns(), emitter.emissionPatternId())
                                .orElseThrow()
                                .value(),
                        Asset.find(assets.particleSpawners(), emitter.particleSpawnerId())
                                .orElseThrow()
                                .value()))
                .toList();
    }

    private static boolean affectsCapacity(BoundProperty property, Emitter emitter) {
        return property.asset().equals(new AssetId(AssetLibrary.PATTERNS, emitter.emissionPatternId()))
                || (property.asset().equals(new AssetId(AssetLibrary.SPAWNERS, emitter.particleSpawnerId()))
                        && property.address().steps().contains("lifetimeAttributeGenerator"));
    }
}
