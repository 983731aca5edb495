package mote.simulation.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.base.cache.TableCache;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.Project;

/**
 * A whole project, compiled. It is immutable, so any number of simulations can share one. Two projects that differ only
 * in their numbers have their emitters, launches and streams at the same indices.
 */
public final class CompiledProject {
    private final CompileContext context;
    private final List<CompiledEmitter> emitters;
    private final List<CompiledLaunch> launches;
    private final Map<Integer, CompiledEffect> effects = new HashMap<>();

    /**
     * Compiles a project. Afterwards the cache holds only what this project uses.
     *
     * @throws NestingException if the project is past the limits of {@link NestingLimits}
     */
    public CompiledProject(Project project, LoadedAssets assets, TableCache tableCache) {
        NestingLimits.require(project);
        context = new CompileContext(project, assets, tableCache, new ArrayList<>());
        EmitterCompiler compiler = new EmitterCompiler(context);
        emitters = compiler.compileEmitters();
        Map<Integer, Asset<Effect>> byId = Asset.byId(project.assets().particleEffectDescriptors());
        byId.forEach((id, effect) -> effects.put(id, EffectCompiler.compile(effect, compiler, byId)));
        launches = compiler.launches();
        tableCache.sweep();
    }

    public Project project() {
        return context.project();
    }

    /**
     * Returns the cache, for tables that are baked only for drawing. Those outlast one more compilation, and so survive
     * an edit.
     */
    public TableCache tableCache() {
        return context.tableCache();
    }

    public List<CompiledEmitter> emitters() {
        return emitters;
    }

    /** Returns the emitters that the {@code mote} world runs. */
    public List<CompiledEmitter> moteEmitters() {
        return emitters.stream()
                .filter(emitter -> !DialectSelector.isConfetti(emitter.source()))
                .toList();
    }

    public List<CompiledLaunch> launches() {
        return launches;
    }

    /** Returns the effect with an id, if there is one. */
    public Optional<CompiledEffect> effect(int id) {
        return Optional.ofNullable(effects.get(id));
    }

    /** Returns the parameter names that kernels read. A parameter's handle is its index here. */
    public List<String> parameters() {
        return Collections.unmodifiableList(context.parameters());
    }
}
