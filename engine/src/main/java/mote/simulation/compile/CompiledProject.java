package mote.simulation.compile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.model.asset.LoadedAssets;
import mote.model.parameter.ValueTable;
import mote.model.project.Asset;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * A whole project, compiled. It is immutable, so any number of simulations can share one. Two projects that differ only
 * in their numbers have their emitters, launches and streams at the same indices.
 */
public final class CompiledProject {
    private final CompileContext context;
    private final List<CompiledEmitter> emitters;
    private final List<CompiledLaunch> launches;
    private final Map<Integer, CompiledEffect> effects = new HashMap<>();

    private final List<LiveMaterialValue> liveMaterialValues;

    /** The values of the slots that it was compiled with. */
    private final ValueTable slots;

    /**
     * Compiles a project as it is in its file, with its parameters at their defaults. Afterwards the cache holds only
     * what this project uses.
     *
     * @throws NestingException if the project is past the limits of {@link NestingLimits}
     */
    public CompiledProject(Project project, LoadedAssets assets, TableCache tableCache) {
        this(contextOf(project, assets, tableCache), ReusableParts.NONE, null);
        bindings().finish(context.claims(), project(), emitters, launches);
        tableCache.sweep();
    }

    private CompiledProject(CompileContext context, ReusableParts reusable, @Nullable ValueTable slots) {
        this.context = context;
        Project project = context.project();
        EmitterCompiler compiler = new EmitterCompiler(context, reusable);
        emitters = compiler.compileEmitters();
        Map<Integer, Asset<Effect>> byId = Asset.byId(project.assets().particleEffectDescriptors());
        byId.forEach(
                (id, effect) -> effects.put(id, reusable.effect(id, EffectCompiler.compile(effect, compiler, byId))));
        launches = compiler.launches();
        liveMaterialValues = LiveMaterialValue.claimAll(project, context.claims());
        this.slots = slots == null ? context.bindings().defaultSlots() : slots;
    }

    private static CompileContext contextOf(Project project, LoadedAssets assets, TableCache tableCache) {
        NestingLimits.require(project);
        CompiledBindings bindings = new CompiledBindings(project);
        return new CompileContext(bindings.bindDefaults(project), assets, tableCache, bindings);
    }

    /**
     * Returns the project with its parameters' values bound in. Properties that kernels {@linkplain mote.kernel.live
     * read live} always hold the defaults.
     */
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

    public List<LiveMaterialValue> liveMaterialValues() {
        return liveMaterialValues;
    }

    /** Returns the effect with an id, if there is one. */
    public Optional<CompiledEffect> effect(int id) {
        return Optional.ofNullable(effects.get(id));
    }

    /** Returns the names of the positions that modules ask the game for, such as {@code mouseCursor}. */
    public List<String> providers() {
        return bindings().providers();
    }

    /** Returns, for each handle that kernels can read, the name of a parameter or provider that it follows. */
    public List<String> parameters() {
        return bindings().slotSources();
    }

    CompiledBindings bindings() {
        return context.bindings();
    }

    /** Whether it is what some values of the slots compile to. */
    boolean isCompiledFor(ValueTable values) {
        return bindings().compileAlike(slots, values);
    }

    /** Compiles the base with other values of the slots, taking over all that is the same in it or in a variant. */
    CompiledProject variant(ValueTable values, CompiledProject previous) {
        List<ReusableParts.Source> sources = Stream.of(this, previous)
                .map(source -> new ReusableParts.Source(source, bindings().changedAssets(source.slots, values)))
                .toList();
        return new CompiledProject(
                new CompileContext(
                        bindings().rebind(project(), slots, values),
                        context.assets(),
                        tableCache().overlay(previous.tableCache()),
                        bindings()),
                new ReusableParts(bindings().usage(), sources),
                values.copy());
    }
}
