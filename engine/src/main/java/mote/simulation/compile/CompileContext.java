package mote.simulation.compile;

import java.util.List;
import mote.base.cache.TableCache;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;

/** What all the modules of one project share while they compile. */
record CompileContext(Project project, LoadedAssets assets, TableCache tableCache, List<String> parameters) {}
