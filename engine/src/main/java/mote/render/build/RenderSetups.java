package mote.render.build;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import mote.simulation.RunningProject;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledProject;

/** Keeps each compiled emitter's render setup for as long as it is in use. */
final class RenderSetups {
    /** Those of each project as it is in its file, by emitter index. */
    private final Map<CompiledProject, List<RenderSetupBuilder.RenderSetup>> ofProject = new WeakHashMap<>();

    /** Those of emitters that a parameter has changed. They go when their variant of the project does. */
    private final Map<CompiledProject, Map<Integer, RenderSetupBuilder.RenderSetup>> ofVariant = new WeakHashMap<>();

    /** Returns those of all a project's emitters, by index, with its parameters at their defaults. */
    List<RenderSetupBuilder.RenderSetup> all(RunningProject project) {
        List<RenderSetupBuilder.RenderSetup> known = ofProject.get(project.compiled());
        return known != null
                ? known
                : ofProject.computeIfAbsent(project.compiled(), compiled -> {
                    RenderSetupBuilder builder = new RenderSetupBuilder(compiled, project.assets());
                    return compiled.emitters().stream()
                            .map(emitter -> builder.setup(emitter.source()))
                            .toList();
                });
    }

    /** Returns that of an emitter in a variant of a project, or in the project itself. */
    @SuppressWarnings("ReferenceEquality") // A variant shares the emitters that it does not change.
    RenderSetupBuilder.RenderSetup get(RunningProject project, CompiledProject variant, int index) {
        CompiledEmitter emitter = variant.emitters().get(index);
        if (emitter == project.compiled().emitters().get(index)) {
            return all(project).get(index);
        }
        return ofVariant
                .computeIfAbsent(variant, key -> new HashMap<>())
                .computeIfAbsent(
                        index, key -> new RenderSetupBuilder(variant, project.assets()).setup(emitter.source()));
    }
}
