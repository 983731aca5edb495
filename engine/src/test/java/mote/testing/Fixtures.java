package mote.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.format.DefaultValues;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/** Projects for tests: the recorded cases, and ones written in terse JSON. */
public final class Fixtures {
    public static final ProjectFormat FORMAT = new ProjectFormat(ModuleCatalog.builtIn());

    private Fixtures() {}

    /** The folder of effects that the real Confetti runtime played, each with its trace. */
    public static Path cases() {
        try {
            return Path.of(Fixtures.class.getResource("/confetti/index.json").toURI())
                    .getParent();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Json json(String text) {
        try {
            return JsonSyntax.TERSE.parse(text);
        } catch (JsonSyntaxException e) {
            throw new IllegalArgumentException(e.getMessage() + " at " + e.position(), e);
        }
    }

    public static String text(String caseFile) {
        try {
            return Files.readString(cases().resolve(caseFile));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ParsedProject read(String text) {
        try {
            return FORMAT.read("effect.json", text.getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableProjectException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public static Project recorded(String name) {
        return read(text(name + ".json")).project();
    }

    /** A project from terse JSON, with defaults for all that is left out. */
    public static Project project(String terse) {
        return (Project) new DefaultValues(ModuleCatalog.builtIn()).parse(terse, ValueType.Struct.of(Project.class));
    }

    /** A project with the value at an address, under {@code assets}, replaced by one in terse JSON. */
    public static Project with(Project project, String address, String terse) {
        Node node = ModuleCatalog.builtIn()
                .root(project)
                .find(JsonPath.parse("assets/" + address))
                .orElseThrow();
        return node.replace(
                terse.equals("null") ? null : new DefaultValues(ModuleCatalog.builtIn()).parse(terse, node.type()),
                Project.class);
    }

    /** A simulation in which effect 0 has just been started. */
    public static Simulation playing(Project project) {
        Simulation simulation = new Simulation(project, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        return simulation;
    }

    public static Simulation run(Simulation simulation, int steps) {
        for (int i = 0; i < steps; i++) {
            simulation.step();
        }
        return simulation;
    }

    /** Fills a draw list, 100 pixels high, with a simulation as it was a fraction of a step ago. */
    public static ElementList drawn(Simulation simulation, Viewpoint viewpoint, float lag) {
        ElementList list = new ElementList();
        lookBack(simulation, lag);
        new ElementListBuilder(simulation).fill(list, viewpoint, _ -> true);
        lookBack(simulation, -lag);
        return list;
    }

    public static void lookBack(Simulation simulation, float steps) {
        for (EffectInstance instance : steps == 0 ? List.<EffectInstance>of() : simulation.playing()) {
            instance.seek(
                    instance.time() - steps * simulation.compiled().project().exactStep());
        }
    }

    public static Json at(Json json, String key) {
        return ((Json.Members) json).get(key);
    }

    public static List<Json> items(Json json, String key) {
        return ((Json.Items) at(json, key)).items();
    }

    public static double number(Json json) {
        return ((Json.Numeral) json).value();
    }

    /** The names of the recorded cases. */
    public static List<String> names() {
        return ((Json.Items) json(text("index.json")))
                .items().stream()
                        .map(entry -> ((Json.Text) at(entry, "name")).value())
                        .toList();
    }
}
