package mote.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import mote.disk.FileErrors;
import mote.json.Address;
import mote.json.Json;
import mote.json.JsonSyntaxException;
import mote.json.JsonWriter;
import mote.json.Position;
import mote.json.Syntax;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Project;
import mote.schema.Schema;
import mote.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Whole files: Confetti's JSON, and Mote's, which is the same with more keys. */
public final class ProjectFormat {
    /** The value of the root's {@code mote} key. */
    public static final int VERSION = 1;

    public static final int MAXIMUM_BYTES = 64 << 20;

    /** In all lists together. The richest preset has about a hundred. */
    private static final int MAXIMUM_ASSETS = 20_000;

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

    public ProjectSource read(Path file) throws UnreadableException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in.readNBytes(MAXIMUM_BYTES + 1));
        } catch (IOException e) {
            throw unreadable(file.toString(), null, "cannot read it: " + FileErrors.explain(e));
        }
    }

    /** The name is what diagnostics call the file. */
    public ProjectSource read(String name, byte[] bytes) throws UnreadableException {
        if (bytes.length > MAXIMUM_BYTES) {
            throw unreadable(name, null, "the file is larger than " + (MAXIMUM_BYTES >> 20) + " MB");
        }
        return parse(name, bytes);
    }

    /** A {@code .mote} file. */
    public String write(Project project) {
        Json.Members file = withVersion(project);
        Json schemaPlace = file.get(SCHEMA_KEY);
        return JsonWriter.print(schemaPlace == null ? file : withFirst(SCHEMA_KEY, schemaPlace, file));
    }

    /** What a game loads: for Mote the file without the editor's data, for Confetti only that runtime's keys. */
    public String writeFor(Player player, Project project) {
        Json.Members file = player == Player.MOTE
                ? withVersion(project)
                : Json.Members.of(new Encoder(schema, false).encode(project, PROJECT));
        // The schema's place is often a path on the author's machine.
        return JsonWriter.print(withFirst(
                EXPORT_KEY, new Json.Text("Mote"), file.without("editor").without(SCHEMA_KEY)));
    }

    private Json.Members withVersion(Project project) {
        return withFirst(
                VERSION_KEY,
                Json.Numeral.of(VERSION),
                Json.Members.of(new Encoder(schema, true).encode(project, PROJECT)));
    }

    private static Json.Members withFirst(String key, Json value, Json.Members rest) {
        Map<String, Json> members = new LinkedHashMap<>(Map.of(key, value));
        members.putAll(rest.members());
        return new Json.Members(members);
    }

    private ProjectSource parse(String name, byte[] text) throws UnreadableException {
        Complaints problems = new Complaints();
        Json json = parseJson(name, text, problems);
        Json version = Json.Members.of(json).get(VERSION_KEY);
        // First, because a later format need have nothing else in common with this one.
        checkVersion(name, text, version);
        if (!(json instanceof Json.Members root) || root.get("assets") == null) {
            throw unreadable(
                    name, Position.START, "this is not an effect: it should be a JSON object with the key \"assets\"");
        }

        checkSize(name, text, root);
        boolean isMote = version != null;
        // Confetti is given an export of a Mote file, never the file itself.
        if (!isMote) {
            checkIsStrict(text, problems);
        }
        Object project = new Decoder(schema, isMote, problems)
                .decode(root.without(VERSION_KEY).without(EXPORT_KEY), PROJECT);
        return new ProjectSource(name, text, isMote, (Project) Objects.requireNonNull(project), problems.toList());
    }

    private static void checkVersion(String name, byte[] text, @Nullable Json version) throws UnreadableException {
        if (version != null && !(version instanceof Json.Numeral number && number.value() == VERSION)) {
            throw unreadable(
                    name,
                    placeOf(VERSION_KEY, text),
                    version instanceof Json.Numeral newer && newer.value() > VERSION
                            ? "this file is in format " + newer.digits() + " and this Mote reads format " + VERSION
                                    + "; open it with a newer Mote"
                            : "mote must be the format's version, " + VERSION + " (found " + version.describe() + ")");
        }
    }

    private static void checkSize(String name, byte[] text, Json.Members root) throws UnreadableException {
        int assets = Json.Members.of(root.get("assets")).members().values().stream()
                .mapToInt(list -> list instanceof Json.Items(List<Json> items) ? items.size() : 0)
                .sum();
        if (assets > MAXIMUM_ASSETS) {
            throw unreadable(
                    name,
                    placeOf("assets", text),
                    String.format(
                            Locale.ROOT,
                            "there are %,d assets, and a file may have %,d; split it",
                            assets,
                            MAXIMUM_ASSETS));
        }
    }

    private static @Nullable Position placeOf(String key, byte[] text) {
        Address at = Address.ROOT.then(key);
        return Syntax.LENIENT.locate(text, List.of(at)).get(at);
    }

    private static void checkIsStrict(byte[] text, Complaints problems) {
        if (!Syntax.STRICT.isUtf8(text)) {
            problems.accept(new Problem(
                    Problem.Level.FATAL_IN_CONFETTI,
                    Address.ROOT,
                    "Confetti cannot read UTF-16; save the file as UTF-8"));
        }
        Syntax.STRICT
                .firstDeparture(text)
                .ifPresent(position -> problems.accept(new Problem(
                        Problem.Level.FATAL_IN_CONFETTI,
                        Address.ROOT,
                        "Confetti refuses comments and trailing commas; remove the one here",
                        position)));
    }

    private static Json parseJson(String name, byte[] text, Complaints problems) throws UnreadableException {
        BiConsumer<String, Position> repeated = (key, position) -> problems.accept(new Problem(
                Problem.Level.WARNING,
                Address.ROOT,
                "the key " + JsonWriter.quote(key)
                        + " is repeated; this value counts, and a save drops the earlier one",
                position));

        try {
            return Syntax.LENIENT.parse(text, repeated);
        } catch (JsonSyntaxException e) {
            throw unreadable(name, e.position(), String.valueOf(e.getMessage()));
        }
    }

    private static UnreadableException unreadable(String name, @Nullable Position position, String message) {
        return new UnreadableException(new Diagnostic(name, position, Severity.ERROR, message));
    }
}
