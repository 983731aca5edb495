package mote.simulation.compile;

import mote.base.cache.TableCache;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;

/** What all the modules of one project share while they compile. The project has its parameters' values bound in. */
public record CompileContext(
        Project project, LoadedAssets assets, TableCache tableCache, CompiledBindings bindings, ClaimTable claims) {
    CompileContext(Project project, LoadedAssets assets, TableCache tableCache, CompiledBindings bindings) {
        this(project, assets, tableCache, bindings, new ClaimTable(bindings.properties(), project));
    }
}
