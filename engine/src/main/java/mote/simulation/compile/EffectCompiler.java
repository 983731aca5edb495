package mote.simulation.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;

/** Compiles one effect, flattening its nested effects. An effect that would be nested in itself is left out there. */
final class EffectCompiler {

    private final EmitterCompiler compiler;
    private final Map<Integer, Asset<Effect>> effects;
    private final List<CompiledLaunch> launches = new ArrayList<>();
    private final List<CompiledEffect.PlacedMarker> markers = new ArrayList<>();
    private final Set<Integer> ancestors = new HashSet<>();

    private EffectCompiler(EmitterCompiler compiler, Map<Integer, Asset<Effect>> effects) {
        this.compiler = compiler;
        this.effects = effects;
    }

    static CompiledEffect compile(Asset<Effect> effect, EmitterCompiler compiler, Map<Integer, Asset<Effect>> effects) {
        EffectCompiler effectCompiler = new EffectCompiler(compiler, effects);
        effectCompiler.add(effect, ParentTransforms.OUTERMOST);
        return CompiledEffect.of(
                effect,
                compiler.hueShiftOf(effect.value()),
                effectCompiler.launches,
                effectCompiler.markers.stream()
                        .sorted(Comparator.comparingDouble(CompiledEffect.PlacedMarker::time))
                        .toList());
    }

    /** Launches of one emitter that have the same seed are distinguished by their order among themselves. */
    private void add(Asset<Effect> asset, ParentTransforms parents) {
        Effect effect = asset.value();
        Map<List<Object>, Integer> occurrences = new HashMap<>();
        for (EmitterLaunch launch : effect.emitterSpawnContexts()) {
            ParentTransforms launchParents = effect.groups().stream()
                    .filter(group -> group.name().equals(launch.group()))
                    .findFirst()
                    .map(parents::inGroup)
                    .orElse(parents);
            CompiledLaunch compiled = compiler.compile(
                    launch,
                    occurrences.merge(List.of(launch.emitterDescriptorId(), launch.seed()), 1, Integer::sum) - 1,
                    launchParents);
            if (compiled != null && (ancestors.isEmpty() || compiled.rules().canBeNested())) {
                launches.add(compiled);
            }
        }
        effect.markers().stream()
                .filter(marker -> parents.delay() + marker.time() <= parents.end())
                .forEach(marker ->
                        markers.add(new CompiledEffect.PlacedMarker(marker, parents, compiler.soundOf(marker))));
        ancestors.add(asset.id());
        for (Effect.Nested nested : effect.innerEffects()) {
            Asset<Effect> found = effects.get(nested.effectId());
            if (found != null && !ancestors.contains(found.id())) {
                add(
                        found,
                        parents.inEffect(
                                nested,
                                found.value(),
                                occurrences.merge(List.of(nested.effectId()), 1, Integer::sum) - 1));
            }
        }
        ancestors.remove(asset.id());
    }
}
