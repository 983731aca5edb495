package mote.reference;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.Field;
import mote.kernel.schema.MissingModule;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.format.ProjectFormat;
import mote.model.format.Tag;
import org.jspecify.annotations.Nullable;

/** Writes the JSON Schema. Ranges are only described, as a value outside one is no error. */
final class JsonSchemaWriter {
    private JsonSchemaWriter() {}

    static String write() {
        SchemaTypes types = new SchemaTypes();
        Map<String, Json> definitions = new TreeMap<>();
        definitions.put(
                Tag.ID.key(),
                typed("number").with("description", text("The id by which bindings refer to this list entry.")));
        definitions.put(
                Tag.ENABLED.key(),
                typed("boolean").with("description", text("A disabled part keeps its values and does nothing.")));
        types.records.forEach(record -> definitions.put(nameOf(record.type(), record.argument()), record(record)));
        for (ValueType.Family family : types.families) {
            definitions.put(nameOf(family.type(), family.argument()), family(family));
            SchemaTypes.SCHEMA
                    .variants(family)
                    .forEach(variant -> variant.struct()
                            .ifPresent(record -> definitions.put(
                                    nameOf(record.type(), record.argument()),
                                    record(record).with("description", text(variant.help())))));
        }
        return JsonWriter.print(object("$schema", text("https://json-schema.org/draft/2020-12/schema"))
                .with("title", text("A Mote or Confetti effect file"))
                .with("type", text("object"))
                .with(
                        "properties",
                        object(
                                        "mote",
                                        object(
                                                        "description",
                                                        text(
                                                                "The format's version. Without it, the file is Confetti's."))
                                                .with(
                                                        "enum",
                                                        list(IntStream.rangeClosed(1, ProjectFormat.VERSION)
                                                                .mapToObj(Json.Numeral::of))))
                                .with(
                                        ProjectFormat.EXPORT_KEY,
                                        object(
                                                "description",
                                                text("Marks an export, which the next one may replace."))))
                .with("allOf", list(Stream.of(of(SchemaTypes.ROOT))))
                .with("$defs", new Json.Members(definitions)));
    }

    private static Json.Members of(ValueType type) {
        return switch (type) {
            case ValueType.Maybe(ValueType present) ->
                object("anyOf", list(Stream.of(tagged(present, Tag.ENABLED), typed("null"))));
            case ValueType.ListOf(ValueType element) -> typed("array", "null").with("items", tagged(element, Tag.ID));
            case ValueType.Choice choice ->
                object("enum", texts(choice.options().stream().map(ValueType.Choice::nameOf)));
            case ValueType.Reference _ -> of(ValueType.Scalar.COUNT);
            case ValueType.Struct struct -> object("$ref", text("#/$defs/" + nameOf(struct.type(), struct.argument())));
            case ValueType.Family family -> object("$ref", text("#/$defs/" + nameOf(family.type(), family.argument())));
            case ValueType.Scalar scalar ->
                switch (scalar) {
                    case NUMBER, COUNT -> typed("number", "boolean");
                    case SEED -> typed("number");
                    case FLAG -> typed("boolean");
                    case TEXT -> typed("string");
                    case OPAQUE -> Json.Members.EMPTY;
                };
        };
    }

    private static Json.Members tagged(ValueType type, Tag tag) {
        Json.Members properties = object(tag.key(), object("$ref", text("#/$defs/" + tag.key())));
        if (!Tag.wraps(type)) {
            boolean isOwnKey = type instanceof ValueType.Struct struct
                    && struct.fields().stream().map(Field::key).anyMatch(tag.key()::equals);
            return isOwnKey ? of(type) : of(type).with("properties", properties);
        }
        Json wrapped = typed("object")
                .with("properties", properties.with(Tag.VALUE_KEY, of(type)))
                .with("required", texts(Stream.of(tag.key(), Tag.VALUE_KEY)));
        return type instanceof ValueType.Reference && tag == Tag.ID
                ? of(type)
                : object("anyOf", list(Stream.of(of(type), wrapped)));
    }

    private static Json.Members record(ValueType.Struct record) {
        Map<String, Json> properties = new LinkedHashMap<>();
        List<Json> conditions = new ArrayList<>();
        for (Field field : record.fields()) {
            if (field.isInline()) {
                conditions.add(of(field.type()));
            } else if (field.rule() == ConfettiKeyRule.Rule.OVERRIDDEN) {
                conditions.add(object("if", object("required", texts(Stream.of(field.overriddenBy()))))
                        .with("else", object("properties", object(field.key(), property(field)))));
            } else {
                properties.put(field.key(), property(field));
            }
        }
        List<String> required = record.fields().stream()
                .filter(SchemaTypes::isRequired)
                .map(Field::key)
                .toList();
        Json size = Json.Numeral.of(properties.size());
        Json.Members schema = record.isTuple()
                ? typed("object", "array")
                        .with("items", of(ValueType.Scalar.NUMBER))
                        .with("minItems", size)
                        .with("maxItems", size)
                : typed("object");
        schema = schema.with("properties", new Json.Members(properties));
        schema = required.isEmpty() ? schema : schema.with("required", texts(required.stream()));
        return conditions.isEmpty() ? schema : schema.with("allOf", new Json.Items(conditions));
    }

    private static Json property(Field field) {
        String range = SchemaTypes.rangeOf(field);
        String description = field.help()
                + (field.unit().isEmpty() ? "" : " In " + field.unit() + ".")
                + (range.isEmpty() ? "" : " Useful range: " + range + ".");
        Json.Members schema = field.rule() == ConfettiKeyRule.Rule.UNREAD ? Json.Members.EMPTY : of(field.type());
        schema = description.isEmpty() ? schema : schema.with("description", text(description));
        boolean hasOwnDefaults = field.initial().isEmpty() && SchemaTypes.defaultOf(field) instanceof Json.Members;
        return SchemaTypes.isRequired(field) || hasOwnDefaults
                ? schema
                : schema.with("default", SchemaTypes.defaultOf(field));
    }

    private static Json family(ValueType.Family family) {
        List<ModuleVariant> variants = SchemaTypes.SCHEMA.variants(family);
        Json.Members names = object("enum", texts(variants.stream().map(ModuleVariant::name)));
        boolean isOpen = family.type().isAssignableFrom(MissingModule.class);
        Json tag =
                isOpen ? object("anyOf", list(Stream.of(names, typed("string").with("pattern", text(":"))))) : names;
        Json required = texts(Stream.of(family.tag()));
        List<Json> cases = variants.stream()
                .filter(variant -> variant.struct().isPresent())
                .<Json>map(variant -> object(
                                "if",
                                object("properties", object(family.tag(), object("const", text(variant.name()))))
                                        .with("required", required))
                        .with("then", of(variant.struct().orElseThrow())))
                .toList();
        Json.Members schema = typed("object").with("required", required).with("properties", object(family.tag(), tag));
        return cases.isEmpty() ? schema : schema.with("allOf", new Json.Items(cases));
    }

    private static String nameOf(Class<?> type, @Nullable Class<?> argument) {
        return type.getCanonicalName().replaceFirst("^mote\\.", "")
                + (argument == null ? "" : "-" + argument.getSimpleName());
    }

    private static Json.Members typed(String... types) {
        return object("type", types.length == 1 ? text(types[0]) : texts(Stream.of(types)));
    }

    private static Json.Members object(String key, Json value) {
        return Json.Members.EMPTY.with(key, value);
    }

    private static Json text(String value) {
        return new Json.Text(value);
    }

    private static Json texts(Stream<String> values) {
        return list(values.map(Json.Text::new));
    }

    private static Json list(Stream<? extends Json> items) {
        return new Json.Items(items.map(Json.class::cast).toList());
    }
}
