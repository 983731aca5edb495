package mote.interop.importer.godot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mote.base.json.JsonWriter;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;

/** Reads the syntax of Godot's text files. It makes no object of any type that they name. */
final class GodotParser {
    private static final Pattern NUMERIC_TYPE = Pattern.compile(
            "(Vector[234]|Rect2)i?|Color|Quat(ernion)?|Plane|AABB|Basis|Projection|Transform([23]D)?|(Pool|Packed)(?!String)\\w+Array");
    private static final Object NULL = new Object();

    private final GodotFile file;
    private final String text;
    private int at;
    private int line = 1;

    GodotParser(GodotFile file, String text) {
        this.file = file;
        this.text = text;
    }

    List<GodotFile.Section> sections() {
        List<GodotFile.Section> sections = new ArrayList<>();
        while (accept('[')) {
            String tag = word();
            Map<String, Object> heading = new LinkedHashMap<>();
            while (!accept(']')) {
                readProperty(heading);
            }
            Map<String, Object> properties = new LinkedHashMap<>();
            while (skipSpace() && text.charAt(at) != '[') {
                readProperty(properties);
            }
            sections.add(new GodotFile.Section(tag, new Fields("", heading), properties));
            ImportLimits.check(sections.size(), ImportLimits.MAX_OBJECTS, "nodes and resources");
        }
        return sections;
    }

    /** A property that is null is as good as absent, but still overrides an instanced scene's. */
    private void readProperty(Map<String, Object> properties) {
        String key;
        if (accept('"')) {
            key = string();
        } else {
            int start = at;
            while (at < text.length() && "=\n".indexOf(text.charAt(at)) < 0) {
                at++;
            }
            key = text.substring(start, at).strip();
        }
        if (key.startsWith("<<<<<<<")) {
            throw new InvalidSourceException("version control has left a conflict here; resolve it first", line);
        }
        expect('=');
        Object value = value(0);
        properties.put(key, value.equals(NULL) ? null : value);
    }

    private Object value(int depth) {
        ImportLimits.checkDepth(depth);
        if (accept('[')) {
            return values(']', depth);
        } else if (accept('{')) {
            List<Object> entries = values('}', depth);
            Map<String, Object> dictionary = new LinkedHashMap<>();
            for (int i = 0; i + 1 < entries.size(); i += 2) {
                dictionary.put(entries.get(i) instanceof Scalar key ? key.text() : "", entries.get(i + 1));
            }
            return dictionary;
        }
        int start = line;
        // The marks of a name and of a node's path.
        var _ = accept('&') || accept('^');
        if (accept('"')) {
            return new Scalar(string(), start);
        }
        String word = word();
        // The element types of an array or a dictionary.
        if (text.startsWith("[", at) && accept('[')) {
            var _ = values(']', depth);
        }
        if (text.startsWith("(", at) && accept('(')) {
            return constructed(word, depth);
        }
        return word.equals("null") ? NULL : new Scalar(word, start);
    }

    private Object constructed(String type, int depth) {
        if (NUMERIC_TYPE.matcher(type).matches()) {
            int end = text.indexOf(')', at);
            Scalar arguments = new Scalar(text.substring(at, end < 0 ? text.length() : end), line);
            line += (int) arguments.text().chars().filter(c -> c == '\n').count();
            at += arguments.text().length();
            expect(')');
            return new GodotFile.Numbers(type, arguments);
        }
        List<Object> arguments = values(')', depth);
        if (type.endsWith("Resource") && !arguments.isEmpty() && arguments.getFirst() instanceof Scalar id) {
            return new GodotFile.Reference(file, id.text(), type.equals("ExtResource"));
        }
        return arguments.size() == 1 ? arguments.getFirst() : arguments;
    }

    /** Reads up to a closing bracket. A dictionary's keys and values come in turn. */
    private List<Object> values(char closer, int depth) {
        List<Object> values = new ArrayList<>();
        while (!accept(closer)) {
            values.add(value(depth + 1));
            if (!accept(',') && !accept(':')) {
                expect(closer);
                break;
            }
        }
        return values;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        for (; at < text.length() && text.charAt(at) != '"'; at++) {
            boolean isEscaped = text.charAt(at) == '\\' && at + 1 < text.length();
            char next = text.charAt(isEscaped ? ++at : at);
            line += next == '\n' ? 1 : 0;
            string.append(isEscaped && (next == 'n' || next == 't') ? ' ' : next);
        }
        expect('"');
        return string.toString();
    }

    private String word() {
        skipSpace();
        int start = at;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || "_.+-".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        if (at == start) {
            throw expected("a value");
        }
        return text.substring(start, at);
    }

    private boolean accept(char wanted) {
        boolean found = skipSpace() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void expect(char wanted) {
        if (!accept(wanted)) {
            throw expected(JsonWriter.quote(String.valueOf(wanted)));
        }
    }

    /** Skips spaces and comments, and returns whether anything follows. */
    private boolean skipSpace() {
        for (boolean inComment = false; at < text.length(); at++) {
            char next = text.charAt(at);
            inComment = next == ';' || (inComment && next != '\n');
            if (!inComment && !Character.isWhitespace(next)) {
                return true;
            }
            line += next == '\n' ? 1 : 0;
        }
        return false;
    }

    private InvalidSourceException expected(String what) {
        String rest = text.substring(at, Math.min(at + 100, text.length()))
                .lines()
                .findFirst()
                .orElse("");
        return new InvalidSourceException(
                at == text.length()
                        ? "the file ends too soon; it is cut off, or lacks a closing bracket or quote"
                        : "expected " + what + " (found " + new Scalar(rest, 0).quoted() + ")",
                line);
    }
}
