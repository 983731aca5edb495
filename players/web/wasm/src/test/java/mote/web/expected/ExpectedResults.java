package mote.web.expected;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.api.EffectException;
import mote.app.AppServices;
import mote.base.file.InputFiles;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.base.problem.TargetRuntime;
import mote.cli.CapturedCommandLine;
import mote.interop.export.Exporter;
import mote.interop.export.PreparedExport;
import mote.model.asset.AssetLoader;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.preset.Presets;

/**
 * Writes what the JVM gives in each case of {@code test/parity.test.js}, for that to compare with the browser. The
 * arguments are the checkout and the folder to write to. Each case has its text in a file, and an entry in
 * {@code cases.json}.
 */
public final class ExpectedResults {
    /** Every preset is traced. Comparing draw lists takes three times as long, so only some are drawn. */
    private static final int DRAWN_PRESET_INTERVAL = 3;

    private static final Pattern ON_GPU = Pattern.compile("\"simulation\": \"(Gpu|Stateless)\"");

    private static final AppServices SERVICES = AppServices.load("");

    private final Path root;
    private final Path folder;
    private final List<Json> cases = new ArrayList<>();

    private ExpectedResults(Path root, Path folder) {
        this.root = root;
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, EffectException, UnreadableProjectException {
        new ExpectedResults(Path.of(arguments[0]).toRealPath(), Path.of(arguments[1])).write();
    }

    private void write() throws IOException, EffectException, UnreadableProjectException {
        Files.createDirectories(folder.resolve("presets"));
        add(
                "Java features",
                "probe",
                LanguageProbe.results(),
                List.of(folder.resolve("probe.wasm.gz").toString()));
        for (String preset : Presets.names()) {
            String file = export(preset, SERVICES.preset(preset).project(), folder);
            if (!ON_GPU.matcher(Files.readString(Path.of(file))).find()) {
                trace("presets", preset, file, "--steps", "0,1,20,75,150", "--every", "7");
                if (Presets.names().indexOf(preset) % DRAWN_PRESET_INTERVAL == 0) {
                    add("draw lists", preset, ScriptedGames.drawn(Path.of(file)), List.of(file));
                }
            }
        }
        trace(
                "options",
                "events",
                preset("portal"),
                "--steps",
                "40,70,100",
                "--trigger",
                "enter@0.5",
                "--stop-at",
                "1.01");
        trace(
                "options",
                "parameters",
                preset("campfire"),
                "--steps",
                "50",
                "--effect",
                "0",
                "--param",
                "intensity=1.7",
                "--param",
                "wind=1,0,-2");
        try (Stream<Path> files = Files.list(root.resolve("engine/src/test/resources/confetti"))) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".json") && Files.exists(file.resolveSibling(name.replace(".json", ".trace.json")))) {
                    trace("Confetti cases", name, file.toString(), "--steps", "1,30,120,240");
                }
            }
        }

        for (String name : List.of("behaviours", "emission", "forces", "generators", "ranges", "shapes")) {
            Path file = root.resolve("docs/traces/" + name + ".mote");
            trace(
                    "modules",
                    name,
                    export(name, SERVICES.format().read(file).project(), file.getParent()),
                    "--steps",
                    "1,2,20,45");
        }
        List<String> game = List.of(
                preset("portal"),
                preset("campfire"),
                root.resolve("players/web/test/fixtures/game.mote").toString());
        add("games", "scripted", ScriptedGames.play(game.stream().map(Path::of).toList()), game);
        for (Map.Entry<String, byte[]> damaged : DamagedFiles.from(Files.readString(Path.of(preset("bouncing-sparks"))))
                .entrySet()) {
            Path file =
                    Files.write(folder.resolve("presets/damaged-" + damaged.getKey() + ".json"), damaged.getValue());
            add("messages", damaged.getKey(), messages(file), List.of(file.toString()));
        }
        Files.writeString(folder.resolve("cases.json"), JsonWriter.print(new Json.Items(cases)));
    }

    /** As {@code mote export} does, without its trial run. */
    private String export(String name, Project project, Path home) throws IOException {
        AssetLoader loader = SERVICES.newAssetLoader();
        PreparedExport export =
                PreparedExport.of(SERVICES.schema(), TargetRuntime.MOTE, project, loader.load(project, home));
        new Exporter(export, loader, InputFiles.NONE).export(Path.of(preset(name)), "");
        return preset(name);
    }

    private static String messages(Path file) {
        try {
            return "plays\n" + String.join("\n", ScriptedGames.load(file).warnings());
        } catch (EffectException e) {
            return "EffectError\n" + e.getMessage();
        }
    }

    private String preset(String name) {
        return folder.resolve("presets/" + name + ".json").toString();
    }

    private void trace(String group, String name, String... arguments) throws IOException {
        add(
                group,
                name,
                CapturedCommandLine.run(Stream.concat(Stream.of("trace", "--threads", "1"), Stream.of(arguments))
                        .toList()),
                List.of(arguments));
    }

    private void add(String group, String name, String text, List<String> arguments) throws IOException {
        Path file = Files.writeString(folder.resolve(cases.size() + ".txt"), text);
        cases.add(new Json.Members(Map.of(
                "group",
                new Json.Text(group),
                "name",
                new Json.Text(name),
                "expected",
                new Json.Text(file.toString()),
                "arguments",
                new Json.Items(arguments.stream().<Json>map(Json.Text::new).toList()))));
    }
}
