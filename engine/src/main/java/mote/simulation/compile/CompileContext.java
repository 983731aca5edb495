package mote.simulation.compile;

import mote.base.cache.TableCache;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;

/** What all the modules of one project share while they compile. */
record CompileContext(Project project, LoadedAssets assets, TableCache tableCache, CompiledBindings bindings) {}
