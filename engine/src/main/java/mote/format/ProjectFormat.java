package mote.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mote.disk.FileErrors;
import mote.json.Address;
import mote.json.Json;
import mote.json.JsonPrinter;
import mote.json.JsonSyntaxException;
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
        Charset charset = charsetOf(bytes);
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            String lossy = new String(bytes, charset);
            String before = lossy.substring(0, Math.max(lossy.indexOf('\uFFFD'), 0));
            Position position = new Position(
                    (int) before.chars().filter(c -> c == '\n').count() + 1,
                    before.length() - before.lastIndexOf('\n'));
            throw unreadable(name, position, "this is not " + charset + " text; save the file as UTF-8");
        }
        List<Problem> problems = new ArrayList<>();
        if (!charset.equals(StandardCharsets.UTF_8)) {
            problems.add(new Problem(
                    Problem.Level.FATAL_IN_CONFETTI,
                    Address.ROOT,
                    "Confetti cannot read UTF-16; save the file as UTF-8"));
        }
        return parse(name, text.startsWith("\uFEFF") ? text.substring(1) : text, problems);
    }

    /** A {@code .mote} file. */
    public String write(Project project) {
        return JsonPrinter.print(withVersion(project));
    }

    /** What a game loads: for Mote the file without the editor's data, for Confetti only that runtime's keys. */
    public String writeFor(Player player, Project project) {
        return JsonPrinter.print(
                player == Player.MOTE
                        ? withVersion(project).without("editor")
                        : new Encoder(schema, false).encode(project, PROJECT));
    }

    private Json.Members withVersion(Project project) {
        Map<String, Json> members = new LinkedHashMap<>();
        members.put(VERSION_KEY, Json.Numeral.of(VERSION));
        members.putAll(((Json.Members) new Encoder(schema, true).encode(project, PROJECT)).members());
        return new Json.Members(members);
    }

    private ProjectSource parse(String name, String text, List<Problem> problems) throws UnreadableException {
        if (!(parseJson(name, text, problems) instanceof Json.Members root) || root.get("assets") == null) {
            throw unreadable(
                    name, Position.START, "this is not an effect: it should be a JSON object with the key \"assets\"");
        }
        Json version = root.get(VERSION_KEY);
        if (version != null && !(version instanceof Json.Numeral number && number.value() == VERSION)) {
            Address at = Address.ROOT.then(VERSION_KEY);
            throw unreadable(
                    name,
                    Syntax.LENIENT.locate(text, List.of(at)).get(at),
                    version instanceof Json.Numeral newer && newer.value() > VERSION
                            ? "this file is in format " + newer.digits() + " and this Mote reads format " + VERSION
                                    + "; open it with a newer Mote"
                            : "mote must be the format's version, " + VERSION + " (found " + version.describe() + ")");
        }
        boolean isMote = version != null;
        if (isMote) {
            // So far they are all about being strict enough for Confetti, which is given an export, not this file.
            problems.clear();
        }
        Object project = new Decoder(schema, isMote, problems::add).decode(root.without(VERSION_KEY), PROJECT);
        return new ProjectSource(name, text, isMote, (Project) Objects.requireNonNull(project), List.copyOf(problems));
    }

    private static Json parseJson(String name, String text, List<Problem> problems) throws UnreadableException {
        try {
            return Syntax.STRICT.parse(text);
        } catch (JsonSyntaxException departure) {
            problems.add(new Problem(
                    Problem.Level.FATAL_IN_CONFETTI,
                    Address.ROOT,
                    "Confetti refuses comments and trailing commas; remove the one here",
                    departure.position()));
        }
        try {
            return Syntax.LENIENT.parse(text);
        } catch (JsonSyntaxException e) {
            throw unreadable(name, e.position(), String.valueOf(e.getMessage()));
        }
    }

    /** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even without a byte-order mark. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        } else if (bytes[0] == 0 || bytes[0] == (byte) 0xFE) {
            return StandardCharsets.UTF_16BE;
        }
        return bytes[1] == 0 || bytes[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }

    private static UnreadableException unreadable(String name, @Nullable Position position, String message) {
        return new UnreadableException(new Diagnostic(name, position, Severity.ERROR, message));
    }
}
