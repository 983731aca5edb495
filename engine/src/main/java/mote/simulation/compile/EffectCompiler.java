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
    private final List<CompiledEffect.Mark> markers = new ArrayList<>();
    private final Set<Integer> open = new HashSet<>();

    private EffectCompiler(EmitterCompiler compiler, Map<Integer, Asset<Effect>> effects) {
        this.compiler = compiler;
        this.effects = effects;
    }

    static CompiledEffect compile(Asset<Effect> effect, EmitterCompiler compiler, Map<Integer, Asset<Effect>> effects) {
        EffectCompiler opener = new EffectCompiler(compiler, effects);
        opener.add(effect, ParentTransforms.OUTERMOST);
        return CompiledEffect.of(
                opener.launches,
                opener.markers.stream()
                        .sorted(Comparator.comparingDouble(CompiledEffect.Mark::time))
                        .toList());
    }

    /** Launches of one emitter that have the same seed are distinguished by their order among themselves. */
    private void add(Asset<Effect> asset, ParentTransforms parents) {
        Effect effect = asset.value();
        Map<List<Object>, Integer> twins = new HashMap<>();
        for (EmitterLaunch launch : effect.emitterSpawnContexts()) {
            ParentTransforms own = effect.groups().stream()
                    .filter(group -> group.name().equals(launch.group()))
                    .findFirst()
                    .map(parents::inGroup)
                    .orElse(parents);
            CompiledLaunch compiled = compiler.compile(
                    launch,
                    twins.merge(List.of(launch.emitterDescriptorId(), launch.seed()), 1, Integer::sum) - 1,
                    own);
            if (compiled != null && (open.isEmpty() || compiled.rules().canBeNested())) {
                launches.add(compiled);
            }
        }
        effect.markers().forEach(marker -> markers.add(new CompiledEffect.Mark(marker, parents)));
        open.add(asset.id());
        for (Effect.Nested nested : effect.innerEffects()) {
            Asset<Effect> found = effects.get(nested.effectId());
            if (found != null && !open.contains(found.id())) {
                add(found, parents.inEffect(nested, twins.merge(List.of(nested.effectId()), 1, Integer::sum) - 1));
            }
        }
        open.remove(asset.id());
    }
}
