package mote.benchmark;

import java.nio.file.Path;
import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.format.Defaults;
import mote.format.ProjectFormat;
import mote.format.UnreadableException;
import mote.json.Address;
import mote.particle.Crew;
import mote.project.Project;
import mote.schema.Node;
import mote.simulation.Simulation;

/** The effects in {@code benchmarks/scenes}, and variations on them. */
final class Scenes {
    private static final ProjectFormat FORMAT = new ProjectFormat(Catalog.builtIn());

    private Scenes() {}

    static Project read(String file) {
        try {
            return FORMAT.read(Path.of("benchmarks/scenes", file)).project();
        } catch (UnreadableException e) {
            throw new IllegalStateException(e.diagnostic().toString(), e);
        }
    }

    /** With the value at an address under {@code assets} replaced by one in terse JSON. */
    static Project with(Project project, String address, String terse) {
        Node node = Catalog.builtIn()
                .root(project)
                .find(Address.parse("assets/" + address))
                .orElseThrow();
        return node.replace(
                terse.equals("null") ? null : new Defaults(Catalog.builtIn()).parse(terse, node.type()), Project.class);
    }

    static Project inMoteDialect(Project project) {
        return with(project, "particleEmitterDescriptors/0/dialect", "'mote'");
    }

    /** Its first effect, some steps in. */
    static Simulation after(int steps, Project project, Crew crew) {
        Simulation simulation = new Simulation(project, Assets.NONE, crew);
        simulation.play(0, 0);
        for (int step = 0; step < steps; step++) {
            simulation.step();
        }
        return simulation;
    }
}
