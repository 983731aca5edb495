package mote.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.asset.Assets;
import mote.bake.Bakery;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Project;

/**
 * A whole project, compiled. It never changes, so any number of simulations can share one. Two programs whose projects
 * differ only in their numbers have their emitters, launches and streams in the same places.
 */
public final class Program {
    private final Supplies supplies;
    private final List<CompiledEmitter> emitters;
    private final List<CompiledLaunch> launches;
    private final Map<Integer, CompiledEffect> effects = new HashMap<>();

    /**
     * Afterwards the bakery holds just what this program uses.
     *
     * @throws NestingException if the project is past the limits of {@link Nesting}
     */
    public Program(Project project, Assets assets, Bakery bakery) {
        Nesting.require(project);
        supplies = new Supplies(project, assets, bakery, new ArrayList<>());
        Compiler compiler = new Compiler(supplies);
        emitters = compiler.compileEmitters();
        Map<Integer, Asset<Effect>> byId = Asset.byId(project.assets().particleEffectDescriptors());
        byId.forEach((id, effect) -> effects.put(id, EffectCompiler.compile(effect, compiler, byId)));
        launches = compiler.launches();
        bakery.sweep();
    }

    public Project project() {
        return supplies.project();
    }

    /** For what is baked only to be drawn. That outlasts one more compilation, and so survives an edit. */
    public Bakery bakery() {
        return supplies.bakery();
    }

    public List<CompiledEmitter> emitters() {
        return emitters;
    }

    public List<CompiledLaunch> launches() {
        return launches;
    }

    /** Empty if there is no effect with this id. */
    public Optional<CompiledEffect> effect(int id) {
        return Optional.ofNullable(effects.get(id));
    }

    /** The names that kernels read. A parameter's handle is its index here. */
    public List<String> parameters() {
        return Collections.unmodifiableList(supplies.parameters());
    }
}
