package mote.interop.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.kernel.schema.Field;
import mote.kernel.schema.ValueType;
import mote.model.format.Tag;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.ParameterBinding;
import org.jspecify.annotations.Nullable;

/** One three-way merge of saved values. Java's null stands for a value that a version does not have. */
final class JsonMerger {
    /** Entries that a conflict has to find again get ids from here up. The editor's own have nine digits. */
    private static final int FIRST_NEW_ID = 1_000_000_000;

    private final JsonTypes types;
    private final ConflictWording wording;
    private final List<MergeConflict> conflicts = new ArrayList<>();
    private final List<AssetId> referencesInConflicts = new ArrayList<>();

    /** Where both sides have bound one entry, and so given it an id: ours, by theirs. */
    private final Map<String, String> renamedEntries = new HashMap<>();

    private record Versions(
            @Nullable Json base,
            @Nullable Json ours,
            @Nullable Json theirs) {
        Versions map(Function<@Nullable Json, @Nullable Json> part) {
            return new Versions(part.apply(base), part.apply(ours), part.apply(theirs));
        }

        Versions member(String key) {
            return map(json -> Json.Members.of(json).get(key));
        }

        boolean bothChanged() {
            return !Objects.equals(ours, theirs) && !Objects.equals(base, ours) && !Objects.equals(base, theirs);
        }

        /** Returns theirs if only they have changed it, and otherwise ours. */
        @Nullable
        Json changed() {
            return Objects.equals(base, ours) ? theirs : ours;
        }
    }

    /** The words are made only for a conflict, as naming an asset's owners searches the project. */
    private record Place(JsonPath path, Supplier<String> words, String unit) {
        Place then(String step, Supplier<String> label, String itsUnit) {
            return new Place(
                    path.then(step),
                    () -> Stream.of(words.get(), label.get())
                            .filter(part -> !part.isEmpty())
                            .collect(Collectors.joining(" › ")),
                    itsUnit);
        }
    }

    JsonMerger(JsonTypes types, ConflictWording wording) {
        this.types = types;
        this.wording = wording;
    }

    SavedProject merge(SavedProject base, SavedProject ours, SavedProject theirs) {
        Versions roots = new Versions(base.root(), ours.root(), theirs.root());
        return ours.with(
                Objects.requireNonNull(merge(roots, SavedProject.TYPE, new Place(JsonPath.ROOT, () -> "", ""))));
    }

    List<MergeConflict> conflicts() {
        return conflicts;
    }

    /** Returns the assets that choosing either side of a conflict can need. */
    List<AssetId> referencesInConflicts() {
        return referencesInConflicts;
    }

    private @Nullable Json merge(Versions versions, ValueType declared, Place place) {
        if (!versions.bothChanged()) {
            return versions.changed();
        }
        ValueType type = JsonTypes.present(declared);
        if (type == ValueType.Scalar.OPAQUE) {
            return mergeEditorState(versions, place);
        } else if (type instanceof ValueType.ListOf(ValueType element) && !(declared instanceof ValueType.Maybe)) {
            return mergeList(versions, element, place);
        } else if (isNone(versions.ours()) || isNone(versions.theirs())) {
            return conflict(versions, type, place);
        } else if (Tag.wraps(type) && !versions.equals(versions.map(JsonTypes::unwrapped))) {
            return mergeWrapped(versions, declared, place);
        } else if (type instanceof ValueType.ListOf(ValueType element)) {
            return mergeList(versions, element, place);
        }
        // A vector or a colour is one value: a mix of two would be one that nobody chose.
        return Tag.wraps(type) ? conflict(versions, type, place) : mergeObject(versions, type, place);
    }

    private static boolean isNone(@Nullable Json json) {
        return json == null || json == Json.Literal.NULL;
    }

    /** Nothing in it changes what plays, and only saved bake settings are worth a question. */
    private @Nullable Json mergeEditorState(Versions versions, Place place) {
        if (!versions.bothChanged()) {
            return versions.changed();
        }
        List<String> steps = place.path().steps();
        boolean isInBake = steps.size() > 2 && steps.get(1).equals(SavedProject.BAKES);
        if (isInBake && (steps.size() > 3 || isNone(versions.ours()) || isNone(versions.theirs()))) {
            Json ours = conflict(versions, ValueType.Scalar.TEXT, place);
            return ours == null ? versions.theirs() : ours;
        } else if (Stream.of(versions.ours(), versions.theirs())
                .anyMatch(side -> !isNone(side) && !(side instanceof Json.Members))) {
            return versions.ours();
        }
        return mergeMembers(versions, key -> mergeEditorState(versions.member(key), place.then(key, () -> key, "")));
    }

    private static Json.Members mergeMembers(Versions versions, Function<String, @Nullable Json> member) {
        Set<String> keys =
                new LinkedHashSet<>(Json.Members.of(versions.ours()).members().keySet());
        keys.addAll(Json.Members.of(versions.theirs()).members().keySet());
        Map<String, Json> merged = new LinkedHashMap<>();
        for (String key : keys) {
            Json value = member.apply(key);
            if (value != null) {
                merged.put(key, value);
            }
        }
        return new Json.Members(merged);
    }

    private @Nullable Json mergeWrapped(Versions versions, ValueType type, Place place) {
        Json value = Objects.requireNonNull(merge(versions.map(JsonTypes::unwrapped), type, place));
        Versions tags = versions.map(
                json -> JsonTypes.isWrapper(json) ? Json.Members.of(json).without(Tag.VALUE_KEY) : null);
        Json.Members kept = mergeMembers(tags, key -> mergeTag(key, tags.member(key)));
        return kept.members().isEmpty() ? value : kept.with(Tag.VALUE_KEY, value);
    }

    private @Nullable Json mergeTag(String key, Versions tag) {
        if (key.equals(Tag.ID.key()) && tag.bothChanged() && tag.ours() != null && tag.theirs() != null) {
            renamedEntries.put("#" + tag.theirs().describe(), "#" + tag.ours().describe());
        }
        return tag.changed();
    }

    private Json mergeObject(Versions versions, ValueType type, Place place) {
        String tag = JsonTypes.moduleIn(type).map(ValueType.Family::tag).orElse("");
        Versions moduleTypes = versions.member(tag);
        if (Objects.equals(moduleTypes.ours(), moduleTypes.theirs())) {
            return mergeProperties(versions, type, place);
        }
        // Modules of two types do not mix, but what surrounds them, such as an asset's name, does.
        Set<String> around =
                new HashSet<>(types.fields(type, Json.Members.EMPTY).keySet());
        around.addAll(List.of(Tag.ID.key(), Tag.ENABLED.key()));
        Json.Members outer = mergeProperties(versions.map(json -> keeping(json, around::contains)), type, place);
        Versions whole = versions.map(json -> {
            Map<String, Json> members = new LinkedHashMap<>(outer.members());
            members.putAll(keeping(json, key -> !around.contains(key)).members());
            return new Json.Members(members);
        });
        return Objects.requireNonNull(whole.bothChanged() ? conflict(whole, type, place) : whole.changed());
    }

    private static Json.Members keeping(@Nullable Json object, Predicate<String> key) {
        Map<String, Json> members = new LinkedHashMap<>(Json.Members.of(object).members());
        members.keySet().removeIf(key.negate());
        return new Json.Members(members);
    }

    private Json.Members mergeProperties(Versions versions, ValueType type, Place place) {
        Map<String, Field> fields = types.fields(type, Json.Members.of(versions.ours()));
        return mergeMembers(versions, key -> {
            Field field = fields.get(key);
            Versions member = versions.member(key);
            if (field == null) {
                return key.equals(Tag.ID.key())
                        ? mergeTag(key, member)
                        : merge(member, ValueType.Scalar.TEXT, place.then(key, () -> key, ""));
            }
            // Bindings come last in an asset, so the entries that they name have been merged.
            boolean isBindings = field.type().equals(new ValueType.ListOf(ValueType.Struct.of(ParameterBinding.class)));
            boolean isUnnamed = type.equals(ValueType.Struct.of(AssetLibrary.class)) || key.equals(SavedProject.ASSETS);
            Json merged = merge(
                    member,
                    field.type(),
                    place.then(
                            key,
                            () -> isUnnamed ? "" : field.label(),
                            field.isGeneric() ? place.unit() : field.unit()));
            return isBindings ? followingRenamedEntries(merged) : merged;
        });
    }

    private Json followingRenamedEntries(@Nullable Json bindings) {
        List<Json> followed = JsonTypes.itemsOf(bindings).stream()
                .map(binding -> Json.Members.of(binding).get("property") instanceof Json.Text(String path)
                        ? Json.Members.of(binding)
                                .with(
                                        "property",
                                        new Json.Text(JsonPath.parse(path).steps().stream()
                                                .map(step -> renamedEntries.getOrDefault(step, step))
                                                .collect(Collectors.joining("/"))))
                        : binding)
                .toList();
        renamedEntries.clear();
        return new Json.Items(followed);
    }

    private Json mergeList(Versions versions, ValueType element, Place place) {
        ListAlignment alignment = new ListAlignment(
                element,
                JsonTypes.itemsOf(versions.base()),
                JsonTypes.itemsOf(versions.ours()),
                JsonTypes.itemsOf(versions.theirs()));
        List<ListAlignment.Row> rows = alignment.rows();
        int newId = 1
                + rows.stream()
                        .flatMap(row -> Stream.concat(Stream.ofNullable(row.ours), Stream.ofNullable(row.theirs)))
                        .flatMap(entry -> JsonTypes.entryId(entry).stream())
                        .reduce(FIRST_NEW_ID, Math::max);
        Map<ListAlignment.Row, Json> merged = new HashMap<>();
        for (ListAlignment.Row row : rows) {
            Json entry = mergeEntry(new Versions(row.base, row.ours, row.theirs), element, place, merged.size(), newId);
            if (entry != null) {
                merged.put(row, entry);
                newId += JsonTypes.entryId(entry).equals(Optional.of(newId)) ? 1 : 0;
            }
        }
        Function<List<ListAlignment.Row>, Json> inOrder = order -> new Json.Items(order.stream()
                .flatMap(row -> Stream.ofNullable(merged.get(row)))
                .toList());
        if (alignment.ordersConflict() && !ListAlignment.holdsAssets(element)) {
            var _ = conflict(
                    new Versions(null, inOrder.apply(rows), inOrder.apply(alignment.inTheirOrder())),
                    new ValueType.ListOf(element),
                    new Place(place.path(), () -> place.words().get() + " (the order)", ""));
        }
        return inOrder.apply(rows);
    }

    private @Nullable Json mergeEntry(Versions entry, ValueType element, Place list, int index, int newId) {
        if (!entry.bothChanged()) {
            return entry.changed();
        }
        Json any = Objects.requireNonNull(entry.ours() == null ? entry.theirs() : entry.ours());
        int id = JsonTypes.entryId(any)
                .or(() -> Optional.ofNullable(entry.theirs()).flatMap(JsonTypes::entryId))
                .orElse(newId);
        Place place = list.then(
                MergeConflict.stepTo(id),
                () -> ListAlignment.holdsAssets(element)
                        ? wording.place(new AssetId(list.path().last(), id))
                        : wording.entry(any, element, index),
                list.unit());
        int known = conflicts.size();
        Json merged = any;
        if (entry.ours() != null && entry.theirs() != null) {
            merged = Objects.requireNonNull(merge(entry, element, place));
        } else {
            MergeConflict.Option deleted = new MergeConflict.Option("deleted", Json.Literal.NULL, List.of());
            MergeConflict.Option kept = new MergeConflict.Option(
                    "changed to " + wording.summary(any, entry.base(), element, place.unit()), null, List.of());
            conflicts.add(new MergeConflict(
                    place.words().get(),
                    place.path(),
                    entry.ours() == null ? deleted : kept,
                    entry.ours() == null ? kept : deleted));
        }
        if (conflicts.size() == known || JsonTypes.entryId(merged).isPresent()) {
            return merged;
        }
        Json.Members tagged =
                Tag.wraps(element) ? Json.Members.EMPTY.with(Tag.VALUE_KEY, merged) : Json.Members.of(merged);
        return tagged.withFirst(Tag.ID.key(), JsonTypes.numeralOf(id));
    }

    /** Records a conflict, and returns the value that stands in its place until it is resolved. */
    private @Nullable Json conflict(Versions versions, ValueType type, Place place) {
        conflicts.add(new MergeConflict(
                place.words().get(),
                place.path(),
                option(versions.ours(), versions.theirs(), type, place),
                option(versions.theirs(), versions.ours(), type, place)));
        return versions.ours();
    }

    private MergeConflict.Option option(@Nullable Json value, @Nullable Json other, ValueType type, Place place) {
        Json stored = Objects.requireNonNullElse(value, Json.Literal.NULL);
        referencesInConflicts.addAll(types.referencesIn(stored, type));
        return new MergeConflict.Option(wording.summary(value, other, type, place.unit()), stored, List.of());
    }
}
