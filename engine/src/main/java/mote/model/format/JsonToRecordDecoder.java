package mote.model.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.Field;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.MissingModule;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Turns JSON into model values. What cannot be read is reported and replaced by its default, and reading goes on. */
final class JsonToRecordDecoder {
    /** Looking for the nearest key is slow, and no more problems than this are ever listed. */
    private int suggestionsLeft = ProblemCollector.MAX_PER_LEVEL;

    private final Schema schema;
    private final boolean moteKeys;
    private final Consumer<Problem> problems;
    private final DefaultValues defaults;

    /** One JSON object, which several inline records may be reading from. */
    private static final class Source {
        final Json.Members json;
        final Set<String> known = new HashSet<>();

        Source(Json.Members json) {
            this.json = json;
        }

        @Nullable
        Json take(String key) {
            known.add(key);
            return json.get(key);
        }

        Json.Members rest() {
            Map<String, Json> rest = new LinkedHashMap<>(json.members());
            rest.keySet().removeAll(known);
            return new Json.Members(rest);
        }
    }

    /** With {@code moteKeys} off, Mote's own keys are as unknown as any other. */
    JsonToRecordDecoder(Schema schema, boolean moteKeys, Consumer<Problem> problems) {
        this.schema = schema;
        this.moteKeys = moteKeys;
        this.problems = problems;
        defaults = new DefaultValues(schema);
    }

    @Nullable
    Object decode(Json json, ValueType type) {
        return decode(json, type, JsonPath.ROOT, new UnmappedJsonCollector(JsonPath.ROOT));
    }

    private @Nullable Object decode(Json json, ValueType type, JsonPath at, UnmappedJsonCollector collector) {
        return switch (type) {
            case ValueType.Maybe(ValueType present) ->
                json == Json.Literal.NULL ? null : optional(json, present, at, collector);
            case ValueType.Scalar scalar -> scalar(json, scalar, at, collector);
            case ValueType.Reference unused -> scalar(json, ValueType.Scalar.COUNT, at, collector);
            case ValueType.Choice choice -> choice(json, choice, at);
            case ValueType.ListOf list -> list(json, list, at, collector);
            case ValueType.Struct struct
            when json instanceof Json.Items items && struct.isTuple() -> tuple(items, struct, at, collector);
            case ValueType.Struct unused -> object(json, type, at, collector);
            case ValueType.Family unused -> object(json, type, at, collector);
        };
    }

    private @Nullable Object object(Json json, ValueType type, JsonPath at, UnmappedJsonCollector collector) {
        return json instanceof Json.Members object
                ? compound(new Source(object), type, at, collector, true)
                : mismatch(json, type, at, "an object");
    }

    private @Nullable Object optional(Json json, ValueType type, JsonPath at, UnmappedJsonCollector collector) {
        Tag.Split part = split(Tag.ENABLED, json, type);
        Object value = Objects.requireNonNull(decode(part.value(), type, at, collector));
        if (part.tag() == null
                || (Boolean) scalar(part.tag(), ValueType.Scalar.FLAG, at.then(Tag.ENABLED.key()), collector)) {
            return value;
        }
        collector.keepDisabled(at, value);
        return null;
    }

    private Tag.Split split(Tag tag, Json json, ValueType type) {
        return moteKeys ? tag.split(json, type) : new Tag.Split(json, null);
    }

    private Object scalar(Json json, ValueType.Scalar kind, JsonPath at, UnmappedJsonCollector collector) {
        return switch (kind) {
            case OPAQUE -> json;
            case TEXT -> json instanceof Json.Text(String text) ? text : mismatch(json, kind, at, "a string");
            case FLAG ->
                json == Json.Literal.TRUE || json == Json.Literal.FALSE
                        ? (Object) (json == Json.Literal.TRUE)
                        : mismatch(json, kind, at, "true or false");
            case NUMBER, COUNT, SEED -> {
                Object value = JsonNumbers.read(json, kind);
                if (value == null) {
                    yield mismatch(json, kind, at, "a number");
                }
                if (!JsonNumbers.isHeldExactly(json, value)) {
                    collector.keepOriginal(at, JsonNumbers.write(value), json);
                    if (kind == ValueType.Scalar.COUNT) {
                        report(
                                Problem.Level.WARNING,
                                at,
                                subject(at) + " is " + json.describe() + ", which is read as "
                                        + JsonNumbers.write(value).digits());
                    }
                }
                yield value;
            }
        };
    }

    private Object choice(Json json, ValueType.Choice choice, JsonPath at) {
        for (Object option : choice.options()) {
            if (json instanceof Json.Text(String text)
                    && ValueType.Choice.nameOf(option).equalsIgnoreCase(text)) {
                checkLetterCase(text, ValueType.Choice.nameOf(option), at);
                return option;
            }
        }
        return mismatch(
                json,
                choice,
                at,
                "one of "
                        + choice.options().stream()
                                .map(ValueType.Choice::nameOf)
                                .collect(Collectors.joining(", ")));
    }

    private Object list(Json json, ValueType.ListOf type, JsonPath at, UnmappedJsonCollector collector) {
        if (json == Json.Literal.NULL) {
            reportMoteOnlySyntax(at, subject(at) + " is null, which Confetti refuses; write []");
            return List.of();
        }
        if (!(json instanceof Json.Items(List<Json> items))) {
            return mismatch(json, type, at, "a list");
        }
        List<Object> values = new ArrayList<>(items.size());
        Set<Integer> ids = new HashSet<>();
        for (Json item : items) {
            JsonPath place = at.then(values.size());
            Tag.Split entry = split(Tag.ID, item, type.element());
            values.add(Objects.requireNonNull(decode(entry.value(), type.element(), place, collector)));
            if (entry.tag() != null) {
                JsonPath key = place.then(Tag.ID.key());
                int id = (Integer) scalar(entry.tag(), ValueType.Scalar.COUNT, key, new UnmappedJsonCollector(key));
                collector.keepEntryId(place, id);
                if (!ids.add(id)) {
                    report(
                            Problem.Level.WARNING,
                            key,
                            "an earlier entry has the same id, and bindings refer to that one");
                }
            }
        }
        return List.copyOf(values);
    }

    private Object tuple(Json.Items json, ValueType.Struct struct, JsonPath at, UnmappedJsonCollector collector) {
        List<String> keys = struct.fields().stream().map(Field::key).toList();
        if (json.items().size() != keys.size()) {
            return mismatch(json, struct, at, "an object with " + String.join(", ", keys));
        }
        reportMoteOnlySyntax(
                at,
                subject(at) + " is a list, which Confetti refuses; write an object with " + String.join(", ", keys));
        Map<String, Json> members = new LinkedHashMap<>();
        keys.forEach(key -> members.put(key, json.items().get(members.size())));
        return record(new Source(new Json.Members(members)), struct, at, collector, true);
    }

    /** Decodes a record or a module. It is {@code outermost} unless it is inline in another. */
    private Object compound(
            Source source, ValueType type, JsonPath at, UnmappedJsonCollector collector, boolean outermost) {
        if (!(type instanceof ValueType.Family family)) {
            return record(source, (ValueType.Struct) type, at, collector, outermost);
        }
        Json tag = source.take(family.tag());
        if (!(tag instanceof Json.Text(String name))) {
            source.known.addAll(source.json.members().keySet());
            return mismatch(tag, family, at.then(family.tag()), "one of " + namesIn(family));
        }
        ModuleVariant variant = schema.variantNamed(family, name).orElse(null);
        if (variant == null) {
            Json.Members properties = source.rest();
            source.known.addAll(properties.members().keySet());
            return unknownModule(name, properties, family, at.then(family.tag()));
        }
        checkLetterCase(name, variant.name(), at.then(family.tag()));
        if (variant.isMoteOnly() && !moteKeys) {
            report(
                    Problem.Level.ERROR,
                    at.then(family.tag()),
                    variant.name() + " is one of Mote's own types, so the file needs \"mote\": " + ProjectFormat.VERSION
                            + " at its root");
        }
        if (variant.constant() == null) {
            return record(source, variant.struct().orElseThrow(), at, collector, outermost);
        }
        keepUnknownKeys(source, at, collector);
        return variant.constant();
    }

    private Object unknownModule(String name, Json.Members properties, ValueType.Family family, JsonPath at) {
        if (name.contains(":") && family.type().isAssignableFrom(MissingModule.class)) {
            return new MissingModule(name, properties);
        }
        String suggestion = IdentifierFormatter.nearest(
                        name,
                        schema.variants(family).stream()
                                .map(ModuleVariant::name)
                                .toList())
                .map(near -> "did you mean " + near + "?")
                .orElseGet(() -> "here it can be " + namesIn(family));
        report(Problem.Level.ERROR, at, "unknown " + family.tag() + " " + JsonWriter.quote(name) + "; " + suggestion);
        return defaults.of(family);
    }

    private Object record(
            Source source, ValueType.Struct struct, JsonPath at, UnmappedJsonCollector outer, boolean outermost) {
        UnmappedJsonCollector collector = struct.keepsUnmapped() ? new UnmappedJsonCollector(at) : outer;
        List<Field> fields = struct.fields();
        List<@Nullable Object> values = new ArrayList<>();
        for (Field field : fields) {
            values.add(field.isInline() ? null : field(source, field, at.then(field.step()), collector));
        }
        // Inline fields come last, because a missing plug-in's module keeps every key that nothing else has taken.
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).isInline()) {
                values.set(
                        i,
                        compound(
                                source,
                                fields.get(i).type(),
                                at.then(fields.get(i).step()),
                                collector,
                                false));
            }
        }
        if (outermost) {
            keepUnknownKeys(source, at, collector);
        }
        try {
            return struct.create(values, struct.keepsUnmapped() ? collector.unmapped() : UnmappedJson.NONE);
        } catch (IllegalArgumentException refusal) {
            report(Problem.Level.ERROR, at, String.valueOf(refusal.getMessage()));
            return defaults.of(struct);
        }
    }

    private @Nullable Object field(Source source, Field field, JsonPath at, UnmappedJsonCollector collector) {
        if (field.isMoteOnly() && !moteKeys) {
            return defaults.of(field);
        }
        Json json = source.take(field.key());
        boolean unread = field.rule() == ConfettiKeyRule.Rule.UNREAD
                || (field.rule() == ConfettiKeyRule.Rule.OVERRIDDEN
                        && isEnabled(source.json.get(field.overriddenBy())));
        if (json == null) {
            if (!unread) {
                reportAbsent(field, at);
            }
            return defaults.of(field);
        } else if (unread) {
            return unreadField(json, field, at, collector);
        } else if (json == Json.Literal.NULL && field.rule() == ConfettiKeyRule.Rule.NULL_IS_EMPTY) {
            collector.keepOriginal(at, new Json.Items(List.of()), json);
            return List.of();
        } else if (json == Json.Literal.NULL && field.rule() == ConfettiKeyRule.Rule.ABSENT_IF_NULL) {
            reportMoteOnlySyntax(at, field.key() + " is null, which Confetti refuses; leave the key out");
        }
        return decode(json, field.type(), at, collector);
    }

    private boolean isEnabled(@Nullable Json part) {
        return part != null && part != Json.Literal.NULL && !(moteKeys && Tag.isDisabled(part));
    }

    /** Confetti does not read this field, so any value is accepted, and is saved as it was. */
    private @Nullable Object unreadField(Json json, Field field, JsonPath at, UnmappedJsonCollector collector) {
        Object value =
                new JsonToRecordDecoder(schema, moteKeys, unmappedPart -> {}).decode(json, field.type(), at, collector);
        Json canonical = collector.encode(new RecordToJsonEncoder(schema, true), value, field.type(), at);
        if (!canonical.equals(json)) {
            collector.keepOriginal(at, canonical, json);
        }
        return value;
    }

    private void reportAbsent(Field field, JsonPath at) {
        if (field.rule() == ConfettiKeyRule.Rule.REQUIRED || field.type() instanceof ValueType.Reference) {
            report(Problem.Level.ERROR, at, field.key() + " is missing");
        } else if (!moteKeys && field.rule() != ConfettiKeyRule.Rule.ABSENT_IF_NULL) {
            Json assumed = new RecordToJsonEncoder(schema, false).encode(defaults.of(field), field.type());
            report(
                    field.type() instanceof ValueType.Maybe
                            ? Problem.Level.FATAL_IN_CONFETTI
                            : Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    at,
                    field.key() + " is missing, and Confetti needs every key; Mote takes it as "
                            + JsonWriter.oneLine(assumed));
        }
    }

    private void keepUnknownKeys(Source source, JsonPath at, UnmappedJsonCollector collector) {
        Json.Members rest = source.rest();
        for (String key : (at.isRoot() ? rest.without(ProjectFormat.SCHEMA_KEY) : rest)
                .members()
                .keySet()) {
            String suggestion = suggestionsLeft-- <= 0
                    ? ""
                    : IdentifierFormatter.nearest(key, new TreeSet<>(source.known))
                            .map(near -> "; did you mean " + near + "?")
                            .orElse("");
            report(
                    Problem.Level.WARNING,
                    at.then(key),
                    "unknown key " + JsonWriter.quote(key) + " is kept but not used" + suggestion);
        }
        if (!rest.members().isEmpty()) {
            collector.keepUnknown(at, rest);
        }
    }

    private void checkLetterCase(String written, String exact, JsonPath at) {
        if (!written.equals(exact)) {
            reportMoteOnlySyntax(at, "Confetti refuses " + JsonWriter.quote(written) + "; spell it " + exact);
        }
    }

    /** Reports syntax that matters only if Confetti is to read the file directly. An export fixes it. */
    private void reportMoteOnlySyntax(JsonPath at, String message) {
        if (!moteKeys) {
            report(Problem.Level.FATAL_IN_CONFETTI, at, message);
        }
    }

    private Object mismatch(@Nullable Json found, ValueType type, JsonPath at, String expected) {
        report(
                Problem.Level.ERROR,
                at,
                subject(at) + " must be " + expected + " (found " + (found == null ? "nothing" : found.describe())
                        + ")");
        return defaults.of(type);
    }

    private String namesIn(ValueType.Family family) {
        return schema.variants(family).stream()
                .filter(variant -> moteKeys || !variant.isMoteOnly())
                .map(ModuleVariant::name)
                .collect(Collectors.joining(", "));
    }

    /** Returns a key, with enough of its path to be meaningful: {@code position.x}, {@code colors[2]}. */
    private static String subject(JsonPath address) {
        JsonPath at = address.inFile();
        if (at.isRoot()) {
            return "the document";
        } else if (Character.isDigit(at.last().charAt(0))) {
            return subject(at.parent()) + "[" + at.last() + "]";
        }
        return at.last().length() == 1 ? subject(at.parent()) + "." + at.last() : at.last();
    }

    private void report(Problem.Level level, JsonPath at, String message) {
        problems.accept(new Problem(level, at, message));
    }
}
