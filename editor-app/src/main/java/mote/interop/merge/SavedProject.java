package mote.interop.merge;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.kernel.schema.Field;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.ProjectFormat;
import mote.model.format.RecordToJsonEncoder;
import mote.model.format.Tag;
import mote.model.format.UnreadableProjectException;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** A project as the JSON that it is saved as, seen as assets that refer to each other. */
final class SavedProject {
    static final ValueType TYPE = ValueType.Struct.of(Project.class);
    static final String ASSETS = "assets";
    static final String BAKES = "bakes";
    private static final String EDITOR = "editor";

    /** The options of saved bake settings that can hold ids, with the lists that those are in. */
    private static final Map<String, String> BAKE_REFERENCES =
            Map.of("solo", AssetLibrary.EMITTERS, "effect", AssetLibrary.EFFECTS, "scenario", AssetLibrary.SCENARIOS);

    private final JsonTypes types;
    private final Json.Members root;

    /** Of a repeated id the last counts, as it does in play. */
    private final Map<AssetId, Json.Members> assets = new LinkedHashMap<>();

    private final Map<AssetId, List<AssetId>> references = new HashMap<>();
    private final Map<AssetId, Set<AssetId>> users = new HashMap<>();

    SavedProject(JsonTypes types, Json.Members root) {
        this.types = types;
        this.root = root;
        lists().forEach((list, entries) ->
                entries.forEach(entry -> assets.put(idOf(list, entry), Json.Members.of(entry))));
        assets.forEach((asset, json) -> {
            List<AssetId> used = types.referencesIn(json, typeOf(asset.list()));
            references.put(asset, used);
            used.forEach(target ->
                    users.computeIfAbsent(target, _ -> new LinkedHashSet<>()).add(asset));
        });
    }

    static SavedProject of(Schema schema, Project project) {
        return new SavedProject(
                new JsonTypes(schema), Json.Members.of(new RecordToJsonEncoder(schema, true).encode(project, TYPE)));
    }

    /** Fails if the values make no project, or one past the format's limits. */
    Project toProject() throws UnreadableProjectException {
        String text = JsonWriter.oneLine(root.withFirst("mote", Json.Numeral.of(ProjectFormat.VERSION)));
        return new ProjectFormat(types.schema())
                .read("the merged project", text.getBytes(StandardCharsets.UTF_8))
                .requireUndamaged()
                .project();
    }

    Json.Members root() {
        return root;
    }

    SavedProject with(Json changed) {
        return new SavedProject(types, Json.Members.of(changed));
    }

    Set<AssetId> ids() {
        return Collections.unmodifiableSet(assets.keySet());
    }

    Json.@Nullable Members get(AssetId asset) {
        return assets.get(asset);
    }

    List<AssetId> usedBy(AssetId asset) {
        return references.getOrDefault(asset, List.of());
    }

    Set<AssetId> usersOf(AssetId asset) {
        return users.getOrDefault(asset, Set.of());
    }

    List<AssetId> allReferences() {
        return types.referencesIn(root, TYPE);
    }

    /** Returns some assets and all that is reached from them, each once. */
    static Set<AssetId> closure(Collection<AssetId> starts, Function<AssetId, Stream<AssetId>> next) {
        Set<AssetId> reached = new LinkedHashSet<>(starts);
        for (Deque<AssetId> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            next.apply(waiting.pop()).filter(reached::add).forEachOrdered(waiting::add);
        }
        return reached;
    }

    /** Gives assets new ids, and follows them in every reference. */
    SavedProject renumbered(Map<AssetId, Integer> newIds) {
        Json.Members moved = withLists((list, entries) -> entries.stream().map(entry -> {
            Integer id = newIds.get(idOf(list, entry));
            return id == null ? entry : Json.Members.of(entry).with(Tag.ID.key(), JsonTypes.numeralOf(id));
        }));
        return with(types.mapReferences(
                        withRenumberedBakes(moved, newIds),
                        TYPE,
                        asset -> Optional.of(newIds.getOrDefault(asset, asset.id())))
                .orElseThrow());
    }

    /**
     * Removes assets, and the launches, list entries and optional parts that refer to the first. One that something
     * still needs stays.
     */
    SavedProject without(List<AssetId> deleted) {
        Set<AssetId> gone = Set.copyOf(deleted);
        Function<AssetId, Optional<Integer>> prune =
                asset -> asset.equals(deleted.getFirst()) ? Optional.empty() : Optional.of(asset.id());
        SavedProject smaller = with(withLists((list, entries) -> entries.stream()
                .filter(entry -> !gone.contains(idOf(list, entry)))
                .map(entry -> types.mapReferences(entry, typeOf(list), prune).orElse(entry))));
        return smaller.withMissing(smaller.allReferences(), List.of(this));
    }

    /** Adds the wanted assets that it lacks, and all that those need, each from the first source that has it. */
    SavedProject withMissing(Collection<AssetId> wanted, List<SavedProject> sources) {
        Function<AssetId, Stream<SavedProject>> sourceOf = asset -> sources.stream()
                .filter(source -> get(asset) == null && source.get(asset) != null)
                .limit(1);
        Set<AssetId> needed =
                closure(wanted, asset -> sourceOf.apply(asset).flatMap(source -> source.usedBy(asset).stream()));
        return with(withLists((list, entries) -> Stream.concat(
                entries.stream(),
                needed.stream()
                        .filter(asset -> asset.list().equals(list))
                        .flatMap(asset ->
                                sourceOf.apply(asset).flatMap(source -> Stream.ofNullable(source.get(asset)))))));
    }

    private static Json.Members withRenumberedBakes(Json.Members root, Map<AssetId, Integer> newIds) {
        Json.Members editor = Json.Members.of(root.get(EDITOR));
        Json.Members bakes = Json.Members.of(editor.get(BAKES));
        for (String name : bakes.members().keySet()) {
            for (Map.Entry<String, String> option : BAKE_REFERENCES.entrySet()) {
                Json.Members bake = Json.Members.of(bakes.get(name));
                Json value = bake.get(option.getKey());
                bakes = value == null
                        ? bakes
                        : bakes.with(name, bake.with(option.getKey(), renumbered(value, option.getValue(), newIds)));
            }
        }
        return bakes.members().isEmpty() ? root : root.with(EDITOR, editor.with(BAKES, bakes));
    }

    /** An option's value is a name, an id as a text or a number, or a list of those. */
    private static Json renumbered(Json value, String list, Map<AssetId, Integer> newIds) {
        if (value instanceof Json.Items(List<Json> items)) {
            return new Json.Items(
                    items.stream().map(item -> renumbered(item, list, newIds)).toList());
        }
        String text = value instanceof Json.Text(String each) ? each : value.describe();
        return newIds.entrySet().stream()
                .filter(entry -> entry.getKey().list().equals(list)
                        && Integer.toUnsignedString(entry.getKey().id()).equals(text))
                .<Json>map(entry -> new Json.Text(Integer.toUnsignedString(entry.getValue())))
                .findFirst()
                .orElse(value);
    }

    private Json.Members withLists(BiFunction<String, List<Json>, Stream<Json>> change) {
        Map<String, Json> changed =
                new LinkedHashMap<>(Json.Members.of(root.get(ASSETS)).members());
        lists().forEach((list, entries) ->
                changed.put(list, new Json.Items(change.apply(list, entries).toList())));
        return root.with(ASSETS, new Json.Members(changed));
    }

    private Map<String, List<Json>> lists() {
        Map<String, List<Json>> lists = new LinkedHashMap<>();
        for (Field list : ValueType.Struct.of(AssetLibrary.class).fields()) {
            lists.put(
                    list.key(),
                    JsonTypes.itemsOf(Json.Members.of(root.get(ASSETS)).get(list.key())));
        }
        return lists;
    }

    private static AssetId idOf(String list, Json entry) {
        return new AssetId(list, JsonTypes.entryId(entry).orElse(0));
    }

    private static ValueType typeOf(String list) {
        return ((ValueType.ListOf) AssetLibrary.field(list).type()).element();
    }
}
