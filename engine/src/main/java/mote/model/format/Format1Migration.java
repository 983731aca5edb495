package mote.model.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.base.json.JsonSyntax;
import mote.base.problem.Problem;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.StablePath;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the JSON of a format 1 file as format 2.
 *
 * <ul>
 *   <li>Bindings named list entries by index. Each such entry takes its index as its id, so that every copy of a file
 *       gets the same ids.
 *   <li>Disabled parts were kept under {@code editor.stash}, with their bindings. They go back to their places, tagged
 *       as disabled. One that is damaged, or whose place is gone or taken, stays where it is.
 *   <li>An unknown key with the name of a {@link Tag} is renamed.
 * </ul>
 *
 * What it does not understand it leaves for the reader to report.
 */
final class Format1Migration {
    private static final JsonPath ASSETS = JsonPath.ROOT.then("assets");
    private static final JsonPath STASH = JsonPath.parse("editor/stash");
    private static final String BINDINGS = "bindings";
    private static final String PROPERTY = "property";
    private static final ValueType BINDING_LIST = new ValueType.ListOf(ValueType.Struct.of(ParameterBinding.class));

    private final Schema schema;

    /** The stash's entries that have not been restored yet, by the paths of their places. */
    private final Map<JsonPath, Stashed> stashed = new HashMap<>();

    private final List<Stashed> restored = new ArrayList<>();

    /** The paths to bound properties and to stashed parts, each with all its ancestors. */
    private final Set<JsonPath> toBindings = new HashSet<>();

    private final Set<JsonPath> toStashed = new HashSet<>();
    private final Map<JsonPath, Integer> entryIds = new HashMap<>();
    private final Map<JsonPath, JsonPath> origins = new HashMap<>();

    /** The new JSON and, for each value that was moved, its path in the old text by its new path. */
    record Result(Json.Members json, Map<JsonPath, JsonPath> origins) {}

    private record Stashed(String name, Json.Members entry) {}

    private Format1Migration(Schema schema) {
        this.schema = schema;
    }

    static Result apply(Schema schema, Json.Members file) {
        Format1Migration migration = new Format1Migration(schema);
        migration.survey(file);
        Json.Members migrated =
                Json.Members.of(migration.migrate(file, ValueType.Struct.of(Project.class), JsonPath.ROOT));
        return new Result(migration.withoutRestored(migrated), Map.copyOf(migration.origins));
    }

    private void survey(Json.Members file) {
        // The stash names an asset by its list and its id.
        Map<JsonPath, JsonPath> assets = new HashMap<>();
        Json.Members.of(file.get("assets")).members().forEach((list, json) -> {
            List<Json> entries = itemsOf(json);
            for (int i = 0; i < entries.size(); i++) {
                Json.Members asset = Json.Members.of(entries.get(i));
                JsonPath at = ASSETS.then(list).then(i);
                surveyBindings(asset, at);
                Json id = asset.get("id");
                if (id != null && JsonNumbers.read(id, ValueType.Scalar.COUNT) instanceof Integer number) {
                    assets.put(JsonPath.ROOT.then(list).then(Integer.toUnsignedString(number)), at);
                }
            }
        });
        stashOf(file).members().forEach((name, json) -> {
            JsonPath place = JsonPath.parse(name);
            JsonPath owner = new JsonPath(place.steps().stream().limit(2).toList());
            JsonPath asset = assets.get(owner);
            if (asset != null) {
                place = asset.then(place.after(owner));
                surveyBindings(Json.Members.of(json), asset);
            }
            stashed.put(place, new Stashed(name, Json.Members.of(json)));
            addWithAncestors(place, toStashed);
        });
    }

    private void surveyBindings(Json.Members holder, JsonPath asset) {
        itemsOf(holder.get(BINDINGS))
                .forEach(binding ->
                        propertyOf(binding).ifPresent(path -> addWithAncestors(asset.then(path), toBindings)));
    }

    private Json migrate(Json json, ValueType type, JsonPath at) {
        if (type instanceof ValueType.Maybe(ValueType present)) {
            return json == Json.Literal.NULL
                    ? restore(present, at).orElse(json)
                    : Tag.ENABLED.attach(null, migrate(json, present, at), present);
        } else if (type instanceof ValueType.ListOf(ValueType element)
                && json instanceof Json.Items(List<Json> items)) {
            return new Json.Items(IntStream.range(0, items.size())
                    .mapToObj(index -> entry(items.get(index), element, at, index))
                    .toList());
        } else if (json instanceof Json.Members object && !Tag.wraps(type)) {
            int earlier = restored.size();
            Json.Members migrated = properties(object, type, at);
            return isAsset(type) ? rebound(migrated, at, restored.subList(earlier, restored.size())) : migrated;
        }
        return json;
    }

    private Json entry(Json json, ValueType type, JsonPath list, int index) {
        JsonPath at = list.then(index);
        boolean needsId = toBindings.contains(at) && !isAsset(type);
        if (needsId) {
            entryIds.put(at, index);
        }
        return Tag.ID.attach(needsId ? Json.Numeral.of(index) : null, migrate(json, type, at), type);
    }

    private Json.Members properties(Json.Members object, ValueType type, JsonPath at) {
        Json.Members migrated = object;
        for (Field field : fieldsOf(object, type)) {
            if (field.isInline()) {
                migrated = properties(migrated, field.type(), at);
                continue;
            }
            JsonPath place = at.then(field.key());
            Json json = object.get(field.key());
            if (json == null && (toBindings.contains(place) || toStashed.contains(place))) {
                // The key was left out, and a tag may have to go into its default.
                json = new RecordToJsonEncoder(schema, true).encode(new DefaultValues(schema).of(field), field.type());
            }
            if (json != null) {
                Json value = migrate(json, field.type(), place);
                migrated = value.equals(json) ? migrated : migrated.with(field.key(), value);
            }
        }
        return migrated;
    }

    private List<Field> fieldsOf(Json.Members object, ValueType type) {
        return switch (type) {
            case ValueType.Struct struct -> struct.fields();
            case ValueType.Family family
            when object.get(family.tag()) instanceof Json.Text(String name) ->
                schema.variantNamed(family, name).map(ModuleVariant::fields).orElse(List.of());
            default -> List.of();
        };
    }

    private Optional<Json> restore(ValueType type, JsonPath at) {
        Stashed part = stashed.remove(at);
        Json value = part == null ? null : part.entry().get("value");
        if (part == null
                || value == null
                || !isReadable(value, type)
                || !isReadable(new Json.Items(itemsOf(part.entry().get(BINDINGS))), BINDING_LIST)) {
            return Optional.empty();
        }
        restored.add(part);
        origins.put(at, STASH.then(part.name()).then("value"));
        return Optional.of(Tag.ENABLED.attach(Json.Literal.FALSE, migrate(value, type, at), type));
    }

    private boolean isReadable(Json json, ValueType type) {
        List<Problem> problems = new ArrayList<>();
        new JsonToRecordDecoder(schema, true, problems::add).decode(json, type);
        return problems.stream().noneMatch(problem -> problem.level() == Problem.Level.ERROR);
    }

    /** Adds the bindings of an asset's restored parts to its own, and puts ids in the place of indices in all. */
    private Json.Members rebound(Json.Members asset, JsonPath at, List<Stashed> parts) {
        List<Json> bindings = new ArrayList<>(itemsOf(asset.get(BINDINGS)));
        Set<Json> own = Set.copyOf(bindings);
        for (Stashed part : parts) {
            List<Json> kept = itemsOf(part.entry().get(BINDINGS));
            for (int i = 0; i < kept.size(); i++) {
                if (!own.contains(kept.get(i))) {
                    origins.put(
                            at.then(BINDINGS).then(bindings.size()),
                            STASH.then(part.name()).then(BINDINGS).then(i));
                    bindings.add(kept.get(i));
                }
            }
        }
        bindings.replaceAll(binding -> propertyOf(binding)
                .<Json>map(path -> Json.Members.of(binding).with(PROPERTY, new Json.Text(withIds(path, at))))
                .orElse(binding));
        return bindings.isEmpty() ? asset : asset.with(BINDINGS, new Json.Items(bindings));
    }

    private String withIds(JsonPath property, JsonPath asset) {
        List<String> steps = new ArrayList<>();
        JsonPath at = asset;
        for (String step : property.steps()) {
            at = at.then(step);
            Integer id = entryIds.get(at);
            steps.add(id == null ? step : StablePath.stepTo(id));
        }
        return new JsonPath(steps).toString();
    }

    private Json.Members withoutRestored(Json.Members file) {
        if (restored.isEmpty()) {
            return file;
        }
        Map<String, Json> left = new LinkedHashMap<>(stashOf(file).members());
        restored.forEach(part -> left.remove(part.name()));
        Json.Members editor = Json.Members.of(file.get("editor"));
        return file.with(
                "editor", left.isEmpty() ? editor.without("stash") : editor.with("stash", new Json.Members(left)));
    }

    private static Json.Members stashOf(Json.Members file) {
        return Json.Members.of(Json.Members.of(file.get("editor")).get("stash"));
    }

    /** A path with more steps than JSON may nest leads nowhere, and would take quadratic time. */
    private static Optional<JsonPath> propertyOf(Json binding) {
        return Json.Members.of(binding).get(PROPERTY) instanceof Json.Text(String text)
                ? Optional.of(JsonPath.parse(text))
                        .filter(path -> path.steps().size() <= JsonSyntax.MAX_DEPTH)
                        .map(JsonPath::inFile)
                : Optional.empty();
    }

    private static void addWithAncestors(JsonPath path, Set<JsonPath> paths) {
        JsonPath next =
                new JsonPath(path.steps().stream().limit(JsonSyntax.MAX_DEPTH).toList());
        while (!next.isRoot() && paths.add(next)) {
            next = next.parent();
        }
    }

    private static boolean isAsset(ValueType type) {
        return type instanceof ValueType.Struct struct && struct.type() == Asset.class;
    }

    private static List<Json> itemsOf(@Nullable Json json) {
        return json instanceof Json.Items(List<Json> items) ? items : List.of();
    }
}
