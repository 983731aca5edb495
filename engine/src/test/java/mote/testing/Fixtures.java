package mote.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.format.Defaults;
import mote.format.ProjectFormat;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.json.Address;
import mote.json.Json;
import mote.json.JsonSyntaxException;
import mote.json.Syntax;
import mote.particle.Crew;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.ValueType;
import mote.simulation.Simulation;

/** Projects for tests: the recorded cases, and ones written in terse JSON. */
public final class Fixtures {
    public static final ProjectFormat FORMAT = new ProjectFormat(Catalog.builtIn());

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
            return Syntax.TERSE.parse(text);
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

    public static ProjectSource read(String text) {
        try {
            return FORMAT.read("effect.json", text.getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public static Project recorded(String name) {
        return read(text(name + ".json")).project();
    }

    /** A project from terse JSON, with defaults for all that is left out. */
    public static Project project(String terse) {
        return (Project) new Defaults(Catalog.builtIn()).parse(terse, ValueType.Struct.of(Project.class));
    }

    /** A project with the value at an address, under {@code assets}, replaced by one in terse JSON. */
    public static Project with(Project project, String address, String terse) {
        Node node = Catalog.builtIn()
                .root(project)
                .find(Address.parse("assets/" + address))
                .orElseThrow();
        return node.replace(
                terse.equals("null") ? null : new Defaults(Catalog.builtIn()).parse(terse, node.type()), Project.class);
    }

    /** A simulation in which effect 0 has just been started. */
    public static Simulation playing(Project project) {
        Simulation simulation = new Simulation(project, Assets.NONE, Crew.SOLO);
        simulation.play(0, 0);
        return simulation;
    }

    public static Simulation run(Simulation simulation, int steps) {
        for (int i = 0; i < steps; i++) {
            simulation.step();
        }
        return simulation;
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
