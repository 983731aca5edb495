package mote.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.spi.Generator;

/** Turns parts into a file's JSON, guided by the schema. */
final class PartEncoder {
    private final Schema schema;
    private final Map<String, List<Json>> lists = new LinkedHashMap<>();
    private final Map<String, IdentityHashMap<Object, Integer>> ids = new HashMap<>();

    PartEncoder(Schema schema) {
        this.schema = schema;
    }

    Json assemble(Part root, List<Part> effects) throws EffectException {
        Json.Members document = members(root, ValueType.Struct.of(Project.class));
        for (Part effect : effects) {
            register(effect, AssetLibrary.EFFECTS);
        }
        Map<String, Json> assets = new LinkedHashMap<>();
        lists.forEach((key, entries) -> assets.put(key, new Json.Items(entries)));
        // A part has no id, so a binding names a list entry by its index, as format 1 does.
        return document.with("mote", Json.Numeral.of(1)).with("assets", new Json.Members(assets));
    }

    private Json convert(Object value, ValueType type) throws EffectException {
        if (type instanceof ValueType.Maybe(ValueType present)) {
            return convert(value, present);
        } else if (type instanceof ValueType.Reference(String list)) {
            return Json.Numeral.of(register(value, list));
        } else if (type instanceof ValueType.Family family
                && family.type() == Generator.class
                && !(value instanceof Part || value instanceof Generator<?>)) {
            return members(Part.of("Constant").set("value", value), type);
        }
        return switch (value) {
            case Boolean flag -> Json.of(flag);
            case String text -> new Json.Text(text);
            case Enum<?> option -> new Json.Text(ValueType.Choice.nameOf(option));
            case Number number when Double.isFinite(number.doubleValue()) -> new Json.Numeral(number.toString());
            case List<?> items
            when type instanceof ValueType.ListOf(ValueType element) -> {
                List<Json> converted = new ArrayList<>();
                for (Object item : items) {
                    converted.add(convert(item, element));
                }
                yield new Json.Items(converted);
            }
            default -> members(value, type);
        };
    }

    /**
     * Adds an asset to its list and returns its id. The id is assigned before the entry is converted, so that an
     * emitter can trigger itself.
     */
    private int register(Object asset, String list) throws EffectException {
        IdentityHashMap<Object, Integer> known = ids.computeIfAbsent(list, name -> new IdentityHashMap<>());
        if (!known.containsKey(asset)) {
            int id = known.size();
            List<Json> entries = lists.computeIfAbsent(list, name -> new ArrayList<>());
            known.put(asset, id);
            entries.add(Json.Literal.NULL);
            entries.set(
                    id,
                    members(asset, ((ValueType.ListOf) AssetLibrary.field(list).type()).element())
                            .with("id", Json.Numeral.of(id)));
        }
        return known.get(asset);
    }

    private Json.Members members(Object value, ValueType type) throws EffectException {
        Map<String, ValueType> keys = new LinkedHashMap<>();
        Map<String, Object> values = new LinkedHashMap<>(value instanceof Part part ? part.values() : Map.of());
        describe(value, type, keys, values);
        if (values.isEmpty() && !(value instanceof Part)) {
            throw new EffectException(
                    value + " cannot be used here; if it is a module of yours, is its Plugin installed?");
        }
        Map<String, Json> members = new LinkedHashMap<>();
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            ValueType wanted = keys.get(entry.getKey());
            if (wanted == null) {
                throw new EffectException("unknown key " + JsonWriter.quote(entry.getKey()) + "; here it can be "
                        + String.join(", ", keys.keySet()));
            }
            members.put(entry.getKey(), convert(entry.getValue(), wanted));
        }
        return new Json.Members(members);
    }

    /** Collects the keys that an object may have and, if it is a record rather than a part, its values. */
    private void describe(Object value, ValueType type, Map<String, ValueType> keys, Map<String, Object> values)
            throws EffectException {
        List<Field> fields = List.of();
        boolean readable = false;
        if (type instanceof ValueType.Struct struct) {
            fields = struct.fields();
            readable = struct.type().isInstance(value);
        } else if (type instanceof ValueType.Family family) {
            Object name = values.remove("type");
            Optional<ModuleVariant> variant =
                    name == null ? schema.variantOf(family, value) : schema.variantNamed(family, name.toString());
            if (variant.isEmpty() && value instanceof Part) {
                throw new EffectException(
                        "there is no " + family.label().toLowerCase(Locale.ROOT) + " of type " + name);
            }
            keys.put(family.tag(), ValueType.Scalar.TEXT);
            variant.ifPresent(found -> values.put(family.tag(), found.name()));
            fields = variant.map(ModuleVariant::fields).orElse(List.of());
            readable = !(value instanceof Part);
        }
        for (Field field : fields) {
            if (field.isInline()) {
                describe(value, field.type(), keys, values);
            } else {
                keys.put(field.key(), field.type());
                Optional.ofNullable(readable ? field.get(value) : null)
                        .ifPresent(member -> values.put(field.key(), member));
            }
        }
    }
}
