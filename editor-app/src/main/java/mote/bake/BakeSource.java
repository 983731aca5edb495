package mote.bake;

import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.base.cache.TableCache;
import mote.base.problem.Problem;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.validation.RequiredFiles;
import org.jspecify.annotations.Nullable;

/**
 * What is baked.
 *
 * @param effect its id; null to play nothing
 * @param parameters the values of providers and parameters, up to four numbers each
 * @param hidden the ids of emitters that are simulated but not drawn
 */
public record BakeSource(
        Project project,
        LoadedAssets assets,
        @Nullable Integer effect,
        Map<String, List<Float>> parameters,
        Set<Integer> hidden) {
    public BakeSource(
            Project project, LoadedAssets assets, @Nullable Integer effect, Map<String, List<Float>> parameters) {
        this(project, assets, effect, parameters, Set.of());
    }

    /** The project's first effect, as it is by default. */
    public static BakeSource of(Project project, LoadedAssets assets) {
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors();
        return new BakeSource(
                project, assets, effects.isEmpty() ? null : effects.getFirst().id(), Map.of());
    }

    /**
     * The images and models that it uses and that did not load, as errors. A render would show placeholders for them.
     */
    public List<Problem> missingFiles(Schema schema) {
        return effect == null ? List.of() : new RequiredFiles(schema, project, assets).missingFrom(effect);
    }

    /** A simulation at time 0. */
    public Simulation start(WorkerPool workers, TableCache tableCache, GpuCapabilities capabilities) {
        Simulation simulation = new Simulation(project, assets, workers, tableCache, capabilities);
        parameters.forEach((name, value) -> {
            float[] components = new float[value.size()];
            for (int component = 0; component < components.length; component++) {
                components[component] = value.get(component);
            }
            simulation.setParameter(name, components);
        });
        if (effect != null) {
            simulation.play(effect, 0);
        }
        return simulation;
    }
}
