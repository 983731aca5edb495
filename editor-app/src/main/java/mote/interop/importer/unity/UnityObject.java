package mote.interop.importer.unity;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;
import org.jspecify.annotations.Nullable;

/** One object of a prefab or a material. Its YAML is parsed only if it is needed. */
final class UnityObject {
    static final int GAME_OBJECT = 1;
    static final int TRANSFORM = 4;
    static final int MATERIAL = 21;
    static final int LIGHT = 108;
    static final int PARTICLE_SYSTEM = 198;
    static final int RENDERER = 199;
    static final int RECT_TRANSFORM = 224;
    static final int PREFAB_INSTANCE = 1001;

    /** Unity's own line between two objects, which is not quite YAML. */
    private static final Pattern HEADER = Pattern.compile("(?m)^--- !u!(\\d{1,9}) &(-?\\d{1,19})( stripped)?[ \\t]*$");

    /** In a reference that an outer prefab has set: the objects that its id is among. */
    private static final String SCOPE_KEY = "~scope";

    private final int classId;
    private final long id;
    private final boolean isStripped;
    private final Supplier<Map<String, Object>> parser;
    private final Scope scope;
    private @Nullable Map<String, Object> values;

    /** The objects of one instance of a file, by their ids there. */
    static final class Scope {
        final Map<Long, UnityObject> objects = new LinkedHashMap<>();
    }

    private UnityObject(MatchResult header, Supplier<Map<String, Object>> parser, Scope scope) {
        classId = Integer.parseInt(header.group(1));
        id = new BigInteger(header.group(2)).longValue();
        isStripped = header.group(3) != null;
        this.parser = parser;
        this.scope = scope;
    }

    /** Splits a file into its objects. The function says which file a fault is in. */
    static Scope split(String text, UnaryOperator<InvalidSourceException> locate) {
        List<MatchResult> headers = HEADER.matcher(text)
                .results()
                .limit(ImportLimits.MAX_OBJECTS + 1L)
                .toList();
        ImportLimits.check(headers.size(), ImportLimits.MAX_OBJECTS, "objects");
        if (headers.isEmpty()) {
            throw locate.apply(new InvalidSourceException(
                    text.indexOf('\0') >= 0
                            ? "it is in Unity's binary format; in Project Settings › Editor, set Asset Serialization to Force Text, and import it again"
                            : "this is not a file of Unity's: it has no line that starts with \"--- !u!\""));
        }
        Scope scope = new Scope();
        int line = 1 + lineEnds(text.substring(0, headers.getFirst().end()));
        for (int i = 0; i < headers.size(); i++) {
            String body = text.substring(
                    headers.get(i).end(),
                    i + 1 < headers.size() ? headers.get(i + 1).start() : text.length());
            int firstLine = line;
            UnityObject object = new UnityObject(
                    headers.get(i),
                    () -> {
                        try {
                            // The one key is the name of its class.
                            return mapIn(UnityYaml.parse(body, firstLine).values().stream()
                                    .findFirst()
                                    .orElse(null));
                        } catch (InvalidSourceException e) {
                            throw locate.apply(e);
                        }
                    },
                    scope);
            scope.objects.put(object.id, object);
            line += lineEnds(body);
        }
        return scope;
    }

    /** Returns the id in a reference; 0 for none. It has more digits than a double. */
    static long idIn(Fields reference) {
        String digits = reference.text("fileID", "");
        return digits.matches("-?\\d{1,19}") ? new BigInteger(digits).longValue() : 0;
    }

    int classId() {
        return classId;
    }

    long id() {
        return id;
    }

    /** Whether it only stands for an object of a nested prefab. */
    boolean isStripped() {
        return isStripped;
    }

    boolean isTransform() {
        return classId == TRANSFORM || classId == RECT_TRANSFORM;
    }

    /** Returns its fields, none of them read yet. */
    Fields fields() {
        return new Fields("", values());
    }

    /** Follows one of its references to another object of the prefab. */
    Optional<UnityObject> follow(Fields reference) {
        Scope among = reference.value(SCOPE_KEY).orElse(null) instanceof Scope outer ? outer : scope;
        return reference.has("guid") ? Optional.empty() : Optional.ofNullable(among.objects.get(idIn(reference)));
    }

    Optional<UnityObject> follow(String key) {
        return follow(fields().part(key));
    }

    /** Overrides a reference with one of an outer prefab's. */
    void overrideReference(String path, Fields reference, Scope outer) {
        Map<String, Object> copy = new LinkedHashMap<>(Map.of(SCOPE_KEY, outer));
        reference.keys().forEach(key -> reference.value(key).ifPresent(value -> copy.put(key, value)));
        override(path, copy);
    }

    /** Overrides a property, whose path is such as {@code EmissionModule.m_Bursts.Array.data[0].time}. */
    void override(String path, Object value) {
        List<String> steps = List.of(path.split("\\.", -1));
        ImportLimits.checkDepth(steps.size());
        var _ = with(values(), steps, value);
    }

    private static Object with(@Nullable Object old, List<String> steps, Object value) {
        if (steps.isEmpty()) {
            return value;
        } else if (!steps.getFirst().equals("Array") || steps.size() == 1) {
            Map<String, Object> map = mapIn(old);
            map.put(steps.getFirst(), with(map.get(steps.getFirst()), steps.subList(1, steps.size()), value));
            return map;
        }
        List<Object> list = old instanceof List<?> items ? new ArrayList<>(items) : new ArrayList<>();
        boolean isSize = steps.get(1).equals("size");
        Scalar number = isSize && value instanceof Scalar size
                ? size
                : new Scalar(steps.get(1).replaceAll("\\D", ""), 0);
        int wanted = Math.clamp((long) number.number("an overridden array's index"), 0, ImportLimits.MAX_KEYS);
        while (list.size() < wanted + (isSize ? 0 : 1)) {
            list.add(new LinkedHashMap<>());
        }
        if (!isSize) {
            list.set(wanted, with(list.get(wanted), steps.subList(2, steps.size()), value));
        }
        return isSize ? list.subList(0, wanted) : list;
    }

    private Map<String, Object> values() {
        if (values == null) {
            values = parser.get();
        }
        return values;
    }

    @SuppressWarnings("unchecked") // Every map here is one of the parser's.
    private static Map<String, Object> mapIn(@Nullable Object value) {
        return value instanceof Map<?, ?> map ? (Map<String, Object>) map : new LinkedHashMap<>();
    }

    private static int lineEnds(String text) {
        return (int) text.chars().filter(c -> c == '\n').count();
    }
}
