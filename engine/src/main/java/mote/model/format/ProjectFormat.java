package mote.model.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import mote.base.file.FileErrors;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import mote.base.json.JsonWriter;
import mote.base.json.TextPosition;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** Reads and writes whole files: Confetti's JSON, and Mote's, which is the same with more keys. */
public final class ProjectFormat {
    /** The value of the root's {@code mote} key. */
    public static final int VERSION = 2;

    public static final int MAX_BYTES = 64 << 20;

    /** The limit for all lists together. The largest preset has about a hundred. */
    private static final int MAX_ASSETS = 20_000;

    /** Marks an export, so that the next one may replace it. Reading drops it: what is then saved is a project. */
    public static final String EXPORT_KEY = "exportedBy";

    /** Tells a text editor where the JSON Schema is. It is kept like an unknown key, without the warning. */
    static final String SCHEMA_KEY = "$schema";

    private static final String VERSION_KEY = "mote";
    private static final ValueType.Struct PROJECT = ValueType.Struct.of(Project.class);

    private final Schema schema;

    public ProjectFormat(Schema schema) {
        this.schema = schema;
    }

    public ParsedProject read(Path file) throws UnreadableProjectException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in.readNBytes(MAX_BYTES + 1));
        } catch (IOException e) {
            throw unreadable(file.toString(), null, "cannot read it: " + FileErrors.explain(e));
        }
    }

    /** Diagnostics call the file by the given name. */
    public ParsedProject read(String name, byte[] bytes) throws UnreadableProjectException {
        if (bytes.length > MAX_BYTES) {
            throw unreadable(name, null, "the file is larger than " + (MAX_BYTES >> 20) + " MB");
        }
        return parse(name, bytes);
    }

    /** Returns the text of a {@code .mote} file. */
    public String write(Project project) {
        Json.Members file = withVersion(project);
        Json schemaLocation = file.get(SCHEMA_KEY);
        return JsonWriter.print(schemaLocation == null ? file : file.withFirst(SCHEMA_KEY, schemaLocation));
    }

    /**
     * Returns the text that a game loads: for Mote the file without the editor's data, for Confetti only that runtime's
     * keys.
     */
    public String writeFor(TargetRuntime runtime, Project project) {
        Json.Members file = runtime == TargetRuntime.MOTE
                ? withVersion(project)
                : Json.Members.of(new RecordToJsonEncoder(schema, false).encode(project, PROJECT));
        // The schema's location is often a path on the author's machine.
        return JsonWriter.print(
                file.without("editor").without(SCHEMA_KEY).withFirst(EXPORT_KEY, new Json.Text("Mote")));
    }

    private Json.Members withVersion(Project project) {
        return Json.Members.of(new RecordToJsonEncoder(schema, true).encode(project, PROJECT))
                .withFirst(VERSION_KEY, Json.Numeral.of(VERSION));
    }

    private ParsedProject parse(String name, byte[] text) throws UnreadableProjectException {
        ProblemCollector problems = new ProblemCollector();
        Json json = parseJson(name, text, problems);
        Json version = Json.Members.of(json).get(VERSION_KEY);
        // The version is checked first, because a later format need have nothing else in common with this one.
        checkVersion(name, text, version);
        if (!(json instanceof Json.Members root) || root.get("assets") == null) {
            throw unreadable(
                    name,
                    TextPosition.START,
                    "this is not an effect: it should be a JSON object with the key \"assets\"");
        }

        checkSize(name, text, root);
        boolean isMote = version != null;
        // Confetti is given an export of a Mote file, never the file itself.
        if (!isMote) {
            checkIsStrict(text, problems);
        }
        Format1Migration.Result current = isFormat(1, version)
                ? Format1Migration.apply(schema, root)
                : new Format1Migration.Result(root, Map.of());
        Object project = new JsonToRecordDecoder(schema, isMote, problems)
                .decode(current.json().without(VERSION_KEY).without(EXPORT_KEY), PROJECT);
        return new ParsedProject(
                name, text, isMote, (Project) Objects.requireNonNull(project), problems.toList(), current.origins());
    }

    private static boolean isFormat(int format, @Nullable Json version) {
        return version instanceof Json.Numeral number && number.value() == format;
    }

    private static void checkVersion(String name, byte[] text, @Nullable Json version)
            throws UnreadableProjectException {
        if (version != null && !isFormat(1, version) && !isFormat(VERSION, version)) {
            throw unreadable(
                    name,
                    positionOf(VERSION_KEY, text),
                    version instanceof Json.Numeral newer && newer.value() > VERSION
                            ? "this file is in format " + newer.digits() + " and this Mote reads format " + VERSION
                                    + "; open it with a newer Mote"
                            : "mote must be the format's version, " + VERSION + " (found " + version.describe() + ")");
        }
    }

    private static void checkSize(String name, byte[] text, Json.Members root) throws UnreadableProjectException {
        int assets = Json.Members.of(root.get("assets")).members().values().stream()
                .mapToInt(list -> list instanceof Json.Items(List<Json> items) ? items.size() : 0)
                .sum();
        if (assets > MAX_ASSETS) {
            throw unreadable(
                    name,
                    positionOf("assets", text),
                    String.format(
                            Locale.ROOT,
                            "there are %,d assets, and a file may have %,d; split it",
                            assets,
                            MAX_ASSETS));
        }
    }

    private static @Nullable TextPosition positionOf(String key, byte[] text) {
        JsonPath at = JsonPath.ROOT.then(key);
        return JsonSyntax.LENIENT.locate(text, List.of(at)).get(at);
    }

    private static void checkIsStrict(byte[] text, ProblemCollector problems) {
        if (!JsonSyntax.STRICT.isUtf8(text)) {
            problems.accept(new Problem(
                    Problem.Level.FATAL_IN_CONFETTI,
                    JsonPath.ROOT,
                    "Confetti cannot read UTF-16; save the file as UTF-8"));
        }
        JsonSyntax.STRICT
                .firstViolation(text)
                .ifPresent(position -> problems.accept(new Problem(
                        Problem.Level.FATAL_IN_CONFETTI,
                        JsonPath.ROOT,
                        "Confetti refuses comments and trailing commas; remove the one here",
                        position)));
    }

    private static Json parseJson(String name, byte[] text, ProblemCollector problems)
            throws UnreadableProjectException {
        BiConsumer<String, TextPosition> repeated = (key, position) -> problems.accept(new Problem(
                Problem.Level.WARNING,
                JsonPath.ROOT,
                "the key " + JsonWriter.quote(key)
                        + " is repeated; this value counts, and a save drops the earlier one",
                position));

        try {
            return JsonSyntax.LENIENT.parse(text, repeated);
        } catch (JsonSyntaxException e) {
            throw unreadable(name, e.position(), String.valueOf(e.getMessage()));
        }
    }

    private static UnreadableProjectException unreadable(String name, @Nullable TextPosition position, String message) {
        return new UnreadableProjectException(new Diagnostic(name, position, Severity.ERROR, message));
    }
}
