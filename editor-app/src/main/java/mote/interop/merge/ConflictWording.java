package mote.interop.merge;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.kernel.schema.Field;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.ValueType;
import mote.model.format.AssetMessageNames;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import org.jspecify.annotations.Nullable;

/** The words for a conflict's place and values. Assets are named as the first version that has them names them. */
record ConflictWording(JsonTypes types, List<SavedProject> versions) {
    private static final int MAX_OWNERS = 3;
    private static final int MAX_LENGTH = 200;

    /** Returns an asset's name, after those of the emitters or effects that it is a part of. */
    String place(AssetId asset) {
        if (isOwner(asset)) {
            return name(asset);
        }
        List<String> owners = SavedProject.closure(
                        List.of(asset),
                        part -> isOwner(part)
                                ? Stream.empty()
                                : versions.stream().flatMap(version -> version.usersOf(part).stream()))
                .stream()
                .filter(ConflictWording::isOwner)
                .map(this::name)
                .toList();
        if (owners.isEmpty()) {
            return name(asset);
        }
        return owners.stream().limit(MAX_OWNERS).collect(Collectors.joining(", "))
                + (owners.size() > MAX_OWNERS ? " and others" : "")
                + " › "
                + AssetLibrary.field(asset.list()).label()
                + givenName(asset).map(name -> " " + name).orElseGet(() -> moduleStep(asset));
    }

    /** An emitter can have many forces or behaviours, and one with no name is known by its type. */
    private String moduleStep(AssetId asset) {
        List<Json> moduleTypes = versions.stream()
                .flatMap(version ->
                        Stream.ofNullable(Json.Members.of(version.get(asset)).get("type")))
                .distinct()
                .toList();
        return moduleTypes.size() == 1 && moduleTypes.getFirst() instanceof Json.Text(String name)
                ? " › " + IdentifierFormatter.sentenceCase(name)
                : "";
    }

    /** Returns what to call an entry of a list that is not of assets. */
    String entry(Json entry, ValueType type, int index) {
        Json.Members object = Json.Members.of(entry);
        if (object.get("name") instanceof Json.Text(String name)) {
            return JsonWriter.quote(name);
        }
        return types.referencesIn(entry, type).stream()
                .filter(ConflictWording::isOwner)
                .findFirst()
                .map(this::name)
                .orElse("entry " + (index + 1));
    }

    /** Returns a value, without what it has in common with the other side's. */
    String summary(@Nullable Json value, @Nullable Json other, ValueType type, String unit) {
        String text = describe(value, other, JsonTypes.present(type));
        if (text.length() > MAX_LENGTH) {
            return text.substring(0, MAX_LENGTH) + "…";
        }
        return unit.isEmpty() || !text.matches("[-(\\d].*") ? text : text + " " + unit;
    }

    private String describe(@Nullable Json value, @Nullable Json other, ValueType type) {
        return switch (JsonTypes.unwrapped(value)) {
            case null -> "none";
            case Json.Literal literal ->
                literal == Json.Literal.NULL ? "none" : literal == Json.Literal.TRUE ? "on" : "off";
            case Json.Numeral id
            when type instanceof ValueType.Reference(String list) -> name(new AssetId(list, JsonTypes.idOf(id)));
            case Json.Numeral number -> number.digits();
            case Json.Text(String text) -> type instanceof ValueType.Choice ? text : JsonWriter.quote(text);
            case Json.Items(List<Json> items) -> {
                ValueType element = type instanceof ValueType.ListOf list ? list.element() : type;
                yield items.stream()
                        .map(item -> types.referencesIn(item, element).isEmpty() || !(item instanceof Json.Members)
                                ? describe(item, null, element)
                                : entry(item, element, 0))
                        .collect(Collectors.joining("; ", "[", "]"));
            }
            case Json.Members tuple
            when type instanceof ValueType.Struct struct && struct.isTuple() ->
                tuple.members().values().stream().map(Json::describe).collect(Collectors.joining(", ", "(", ")"));
            case Json.Members object -> describeMembers(object, Json.Members.of(other), type);
        };
    }

    private String describeMembers(Json.Members object, Json.Members other, ValueType type) {
        Map<String, Field> fields = types.fields(type, object);
        return object.members().entrySet().stream()
                .filter(member -> !member.getValue().equals(other.get(member.getKey())))
                .map(member -> {
                    Field field = fields.get(member.getKey());
                    if (field == null) {
                        return member.getValue() instanceof Json.Text(String module)
                                ? module
                                : member.getKey() + " " + JsonWriter.oneLine(member.getValue());
                    }
                    return field.label().toLowerCase(Locale.ROOT) + " "
                            + summary(member.getValue(), other.get(field.key()), field.type(), field.unit());
                })
                .collect(Collectors.joining(", "));
    }

    private String name(AssetId asset) {
        return AssetMessageNames.kindOf(asset.list()) + " "
                + givenName(asset).orElse(Integer.toUnsignedString(asset.id()));
    }

    private Optional<String> givenName(AssetId asset) {
        return versions.stream()
                .map(version -> Json.Members.of(version.get(asset)))
                .flatMap(json -> Stream.of("name", "path").flatMap(key -> Stream.ofNullable(json.get(key))))
                .flatMap(json ->
                        json instanceof Json.Text(String name) && !name.isEmpty() ? Stream.of(name) : Stream.empty())
                .findFirst()
                .map(JsonWriter::quote);
    }

    private static boolean isOwner(AssetId asset) {
        return asset.list().equals(AssetLibrary.EMITTERS) || asset.list().equals(AssetLibrary.EFFECTS);
    }
}
