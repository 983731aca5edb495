package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.DisabledValueStore;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** A project that is being edited. Each change makes a new project, so the original is never modified. */
public final class ProjectDraft {
    /** The path step from an asset to its value. */
    public static final String VALUE = JsonPath.INLINE + "value";

    /** Nine digits, far from the small ids of hand-written files and with room above for those that exports add. */
    private static final int MIN_ID = 100_000_000;

    private static final int MAX_ID = 999_999_999;

    private final Schema schema;
    private final Project original;
    private final SplittableRandom ids;
    private Project project;

    public ProjectDraft(Schema schema, Project project) {
        this(schema, project, ThreadLocalRandom.current().nextLong());
    }

    /** The seed decides the ids of the assets that are added. */
    public ProjectDraft(Schema schema, Project project, long idSeed) {
        ids = new SplittableRandom(idSeed);
        this.schema = schema;
        this.original = project;
        this.project = project;
    }

    public Schema schema() {
        return schema;
    }

    public Project project() {
        return project;
    }

    public void replace(Project whole) {
        project = whole;
    }

    public Node root() {
        return schema.root(project);
    }

    /** The node at an address, which must lead to one. */
    public Node node(JsonPath address) {
        return root().find(address).orElseThrow(() -> new IllegalArgumentException("nothing is at " + address));
    }

    public Node node(AssetKey asset) {
        return node(asset.addressIn(project));
    }

    public void set(JsonPath address, @Nullable Object value) {
        Node node = node(address);
        if (!Objects.equals(node.value(), value)) {
            project = node.replace(value, Project.class);
        }
    }

    /** Sets a property of an asset, given as a slash-separated path. */
    public void set(AssetKey asset, String path, @Nullable Object value) {
        set(asset.addressIn(project).then(JsonPath.parse(path)), value);
    }

    /** Applies a change to a mutable copy of the list at a path. */
    public void changeList(JsonPath list, Consumer<List<Object>> change) {
        List<?> before = (List<?>) Objects.requireNonNull(node(list).value());
        List<Object> items = new ArrayList<>(before);
        change.accept(items);
        set(list, List.copyOf(items));
        BindingEdits.updateIndices(this, list, before, items);
    }

    /** Returns the new element's address. */
    public JsonPath append(JsonPath list, Object item) {
        changeList(list, items -> items.add(item));
        return list.then(((List<?>) Objects.requireNonNull(node(list).value())).size() - 1);
    }

    public void removeElement(JsonPath element) {
        changeList(element.parent(), items -> items.remove(Integer.parseInt(element.last())));
    }

    public void moveElement(JsonPath element, int index) {
        changeList(element.parent(), items -> {
            Object moved = items.remove(Integer.parseInt(element.last()));
            items.add(Math.clamp(index, 0, items.size()), moved);
        });
    }

    public AssetKey add(String list, String name, Object value) {
        return addWithNewId(list, Asset.of(0, name, value));
    }

    /**
     * Adds an asset under a new random id, so that two version-control branches of a file do not choose the same one.
     */
    public AssetKey addWithNewId(String list, Asset<?> asset) {
        Set<Integer> taken = Stream.of(original, project)
                .flatMap(version -> version.assets().list(list).stream())
                .map(Asset::id)
                .collect(Collectors.toSet());
        int id = ids.ints(MIN_ID, MAX_ID)
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
        set(append(AssetLibrary.addressOf(list), asset).then("id"), id);
        return new AssetKey(list, id);
    }

    /** Deletes an asset, leaving any references to it dangling. */
    public void delete(AssetKey asset) {
        changeList(
                AssetLibrary.addressOf(asset.list()),
                items -> items.removeIf(item -> ((Asset<?>) item).id() == asset.id()));
    }

    /** Deletes the parts and files whose last user this edit removed. Assets that were already unused are kept. */
    public void deleteOrphans() {
        deleteUnused(neededBy(original));
    }

    /** Deletes every part and file that nothing uses. */
    public void deleteUnused() {
        deleteUnused(ValueType.Struct.of(AssetLibrary.class).fields().stream()
                .flatMap(list ->
                        project.assets().list(list.key()).stream().map(asset -> new AssetKey(list.key(), asset.id())))
                .toList());
    }

    /** The assets that are referred to, including by disabled values. */
    private Set<AssetKey> neededBy(Project version) {
        Set<AssetKey> needed =
                new HashSet<>(ReferenceIndex.of(schema.root(version)).used());
        new DisabledValueStore(schema)
                .uses(version)
                .forEach(asset -> AssetKey.containing(asset, version).ifPresent(needed::add));
        return needed;
    }

    private void deleteUnused(Collection<AssetKey> candidates) {
        Set<AssetKey> used = new HashSet<>(candidates);
        used.removeIf(asset -> asset.isEmitter() || asset.isEffect());
        while (true) {
            Set<AssetKey> needed = neededBy(project);
            List<AssetKey> orphans =
                    used.stream().filter(asset -> !needed.contains(asset)).toList();
            if (orphans.isEmpty()) {
                return;
            }
            orphans.forEach(this::delete);
            orphans.forEach(used::remove);
        }
    }
}
