package mote.compile;

import java.util.List;
import mote.asset.Assets;
import mote.bake.Bakery;
import mote.project.Project;

/** What all the modules of one program draw on while they compile. */
record Supplies(Project project, Assets assets, Bakery bakery, List<String> parameters) {}
