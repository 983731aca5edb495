package mote.simulation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.base.cache.TableCache;
import mote.base.state.SimulationState;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.ParameterValues;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.MoteWorkspace;
import mote.simulation.dialect.mote.WorldGroup;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SystemContext;
import org.jspecify.annotations.Nullable;

/** One file in a simulation: its compiled effects, and the values of its parameters for instances that set none. */
public final class RunningProject implements SimulationState {
    private final SystemContext system;
    private final transient List<MoteWorkspace> workspaces;
    private final LoadedAssets assets;
    private final TableCache tableCache;
    /** Searching the project would make garbage each time that a game plays an effect. */
    private final transient Map<String, Integer> effectIds = new HashMap<>();

    private final Map<Integer, RunningEffect> effects = new HashMap<>();
    private final long[] starts;

    /** Null if it has no {@code confetti} emitters. */
    private final @Nullable SharedConfettiWorld shared;

    // Transient, so that restoring a snapshot does not undo an appearance edit.
    private transient Project source;
    private transient CompiledProject base;

    private ParameterValues parameters;
    private int simulators;

    /** What has replaced it in its simulation, if anything. */
    @Nullable
    RunningProject successor;

    RunningProject(
            Project source,
            LoadedAssets assets,
            TableCache tableCache,
            SystemContext system,
            List<MoteWorkspace> workspaces) {
        this.source = source;
        this.assets = assets;
        this.tableCache = tableCache;
        this.system = system;
        this.workspaces = workspaces;
        base = new CompiledProject(source, assets, tableCache);
        parameters = new ParameterValues(base);
        starts = new long[base.launches().size()];
        shared = base.moteEmitters().size() < base.emitters().size()
                ? new SharedConfettiWorld(base, newContext())
                : null;
    }

    /** Returns the project as it is in its file. */
    public Project source() {
        return source;
    }

    public LoadedAssets assets() {
        return assets;
    }

    /** Returns it compiled, with its parameters at their defaults. */
    public CompiledProject compiled() {
        return base;
    }

    public ParameterValues parameters() {
        return parameters;
    }

    /** Returns the world that its instances' {@code confetti} emitters share, if it has any such emitters. */
    public Optional<ConfettiWorld> sharedConfettiWorld() {
        return Optional.ofNullable(shared).map(each -> each.world);
    }

    /** How often a launch has been started, by its effect or its trigger. */
    public long startsOf(CompiledLaunch launch) {
        return starts[launch.index()];
    }

    TableCache tableCache() {
        return tableCache;
    }

    @Nullable
    SharedConfettiWorld shared() {
        return shared;
    }

    /** Returns the version that is playing now: itself, unless it has been replaced. */
    public RunningProject latest() {
        RunningProject latest = this;
        while (latest.successor != null) {
            latest = latest.successor;
        }
        return latest;
    }

    /** Returns the id of the effect that has a name, or else that id in digits; null if there is none. */
    public @Nullable Integer effectId(String nameOrId) {
        // The lambda of a computeIfAbsent would be garbage in each call.
        if (!effectIds.containsKey(nameOrId)) {
            source.assets().effect(nameOrId).ifPresent(effect -> effectIds.put(nameOrId, effect.id()));
        }
        return effectIds.get(nameOrId);
    }

    /** Returns null if it has no such effect. */
    @Nullable
    RunningEffect effect(int id) {
        RunningEffect effect = effects.get(id);
        if (effect == null && base.effect(id).isPresent()) {
            effect = new RunningEffect(this, id);
            effects.put(id, effect);
        }
        return effect;
    }

    SimulationContext newContext() {
        return new SimulationContext(system, base.project(), parameters, starts);
    }

    /** After an edit, the simulators of the next version take over these ones' buffers on the GPU, in order. */
    PlaybackSimulator newSimulator(RunningEffect effect, PlaybackGroup group) {
        return new PlaybackSimulator(effect, group, List.of(tableCache, simulators++));
    }

    WorldGroup newWorldGroup() {
        return new WorldGroup(workspaces, system.workers);
    }

    void advance(double seconds, double speed) {
        if (shared != null) {
            shared.updateValues(parameters);
            shared.advance(seconds, speed);
        }
    }

    /** Switches to an edited project if the edit changes only appearance, and returns whether it did. */
    boolean applyAppearanceEdit(Project edited) {
        if (!AppearanceEditCheck.changesOnlyAppearance(source, edited, base)) {
            return false;
        }
        CompiledProject recompiled = new CompiledProject(edited, assets, tableCache);
        if (!recompiled.parameters().equals(base.parameters())) {
            return false;
        }
        source = edited;
        base = recompiled;
        effectIds.clear();
        return true;
    }

    /** Carries its parameters' values over to the latest edit. */
    void rebase() {
        parameters = parameters.rebased(base);
        if (shared != null) {
            shared.updateValues(parameters);
        }
    }
}
