package mote.reference;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.kernel.schema.Field;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Writes the reference of every module and record. A generic one is described once, for all its value types. */
final class ModulePage {
    private static final String INTRODUCTION = """
        # Modules and records

        Every key that [a file](format.md) can hold. This page is generated from the schema by
        `./check -Dmote.regenerate`.

        *Mote only* marks what Confetti does not have; it counts only when the file's root has `mote`.
        *Confetti only* marks what the editor offers to `confetti` emitters alone. The rest is for both dialects.
        A value outside its range is a warning, not an error. *V* is the type of the attribute that a generator
        fills: a number, a vector, a colour or a rotation.

        """;

    private final SchemaTypes types = new SchemaTypes();
    private final StringBuilder page = new StringBuilder(INTRODUCTION);

    private ModulePage() {}

    static String write() throws IOException {
        return new ModulePage().compose();
    }

    private String compose() throws IOException {
        Map<Class<?>, List<ValueType.Family>> families = grouped(types.families.stream(), ValueType.Family::type);
        families.values()
                .forEach(slots -> page.append("- ")
                        .append(describe(slots.getFirst(), false))
                        .append('\n'));
        page.append("- [Records](#records)\n- [Notation](#notation), for the formulas\n");
        families.values().forEach(this::family);
        page.append("\n## Records\n");
        for (List<ValueType.Struct> uses :
                grouped(types.records.stream(), ValueType.Struct::type).values()) {
            heading("###", uses.getFirst().type(), titleOf(uses.getFirst().type()));
            table(uses.getFirst().fields());
        }
        return page + "\n" + Files.readString(Path.of("src/test/resources/reference/notation.md"));
    }

    private void family(List<ValueType.Family> slots) {
        ValueType.Family first = slots.getFirst();
        heading("##", first.type(), first.label());
        page.append("\nThe key `").append(first.tag()).append("` names one of these.\n");
        for (List<ModuleVariant> variants : grouped(
                        slots.stream().flatMap(slot -> SchemaTypes.SCHEMA.variants(slot).stream()), ModuleVariant::type)
                .values()) {
            ModuleVariant variant = variants.getFirst();
            List<ValueType.Family> fitting = slots.stream()
                    .filter(slot -> SchemaTypes.SCHEMA
                            .variantNamed(slot, variant.name())
                            .isPresent())
                    .toList();
            page.append("\n### ")
                    .append(variant.constant() == null ? variant.name() : titleOf(variant.type()))
                    .append("\n\n")
                    .append(variant.help());
            if (fitting.size() < slots.size()) {
                page.append(fitting.stream()
                        .map(slot -> link(slot.argument()))
                        .collect(Collectors.joining(", ", " For: ", ".")));
            }
            page.append(dialect(variant.isMoteOnly(), variant.isConfettiOnly())).append('\n');
            if (!variant.formula().isEmpty()) {
                page.append("\nFormula: ").append(variant.formula()).append('\n');
            }
            if (variant.constant() != null) {
                page.append('\n')
                        .append(quoted(variants.stream().map(ModuleVariant::name)))
                        .append('\n');
            }
            table(variant.fields());
        }
    }

    private void heading(String level, Class<?> type, String title) {
        page.append("\n<a id=\"%s\"></a>\n\n%s %s\n".formatted(anchorOf(type), level, title));
    }

    private void table(List<Field> fields) {
        if (!fields.isEmpty()) {
            page.append("\n| Key | Type | Unit | Range | Default | Meaning |\n|---|---|---|---|---|---|\n");
        }
        for (Field field : fields) {
            Stream<String> cells = Stream.of(
                    field.isInline() ? "(the keys of)" : "`" + field.key() + "`",
                    field.isInline() && field.isGeneric()
                            ? "what its list holds"
                            : describe(field.type(), field.isGeneric()),
                    field.unit(),
                    SchemaTypes.rangeOf(field),
                    defaultOf(field),
                    field.help() + dialect(field.isMoteOnly(), field.isConfettiOnly()));
            page.append(cells.map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n")));
        }
    }

    private static String defaultOf(Field field) {
        if (SchemaTypes.isRequired(field)) {
            return "required";
        } else if (field.isInline()) {
            return "";
        }
        boolean isTuple = field.type() instanceof ValueType.Struct struct && struct.isTuple();
        Json value = SchemaTypes.defaultOf(field);
        if (field.initial().isEmpty()
                && !(value instanceof Json.Items)
                && (field.isGeneric() || (value instanceof Json.Members && !isTuple))) {
            return "its type's";
        }
        return "`" + JsonWriter.oneLine(value) + "`";
    }

    private static String describe(ValueType type, boolean generic) {
        return switch (type) {
            case ValueType.Maybe(ValueType present) -> describe(present, generic) + ", or null";
            case ValueType.ListOf(ValueType element) -> "list of " + describe(element, generic);
            case ValueType.Choice choice -> quoted(choice.options().stream().map(ValueType.Choice::nameOf));
            case ValueType.Reference(String list) -> "id in `" + list + "`";
            case ValueType.Struct struct ->
                generic && struct.argument() == null
                        ? "*V*"
                        : link(struct.type()) + argument(struct.argument(), generic);
            case ValueType.Family family -> link(family.type());
            case ValueType.Scalar scalar ->
                switch (scalar) {
                    case NUMBER -> generic ? "*V*" : "number";
                    case COUNT -> "count";
                    case SEED -> "seed";
                    case FLAG -> "boolean";
                    case TEXT -> "string";
                    case OPAQUE -> "any JSON";
                };
        };
    }

    private static String argument(@Nullable Class<?> argument, boolean generic) {
        return argument == null ? "" : " of " + (generic ? "*V*" : link(argument));
    }

    private static String dialect(boolean moteOnly, boolean confettiOnly) {
        return (moteOnly ? " *Mote only.*" : "") + (confettiOnly ? " *Confetti only.*" : "");
    }

    private static String link(Class<?> type) {
        return type == Float.class ? "number" : "[" + titleOf(type) + "](#" + anchorOf(type) + ")";
    }

    private static String titleOf(Class<?> type) {
        Class<?> owner = type.getEnclosingClass();
        return IdentifierFormatter.sentenceCase((owner == null ? "" : owner.getSimpleName()) + type.getSimpleName());
    }

    private static String anchorOf(Class<?> type) {
        return type.getCanonicalName()
                .replaceFirst("^mote\\.", "")
                .replace('.', '-')
                .toLowerCase(Locale.ROOT);
    }

    private static String quoted(Stream<String> names) {
        return names.map(name -> "`" + name + "`").collect(Collectors.joining(", "));
    }

    private static <T> Map<Class<?>, List<T>> grouped(Stream<T> items, Function<T, Class<?>> key) {
        return items.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
