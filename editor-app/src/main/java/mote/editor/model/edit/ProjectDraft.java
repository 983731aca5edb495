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

    /** The seed decides the ids of the assets and list entries that get one. */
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

    Node nodeIncludingDisabled(JsonPath address) {
        return root().includingDisabled().find(address).orElseThrow();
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
        List<Object> items =
                new ArrayList<>((List<?>) Objects.requireNonNull(node(list).value()));
        change.accept(items);
        set(list, List.copyOf(items));
    }

    /** Returns the new element's address. */
    public JsonPath append(JsonPath list, Object item) {
        changeList(list, items -> items.add(item));
        return list.then(((List<?>) Objects.requireNonNull(node(list).value())).size() - 1);
    }

    public void removeElement(JsonPath element) {
        project = node(element).remove(Project.class);
    }

    public void moveElement(JsonPath element, int index) {
        project = node(element.parent())
                .rearrange(
                        order -> {
                            Integer moved = Integer.valueOf(element.last());
                            order.removeIf(moved::equals);
                            order.add(Math.clamp(index, 0, order.size()), moved);
                        },
                        Project.class);
    }

    /** If the value at an address is a list entry, gives it an id that no other entry of its list has. */
    void ensureEntryId(JsonPath address) {
        Node entry = nodeIncludingDisabled(address);
        if (entry.isListEntry()) {
            Set<Integer> taken = Objects.requireNonNull(entry.parent()).children().stream()
                    .takeWhile(other ->
                            entry.entryId().isEmpty() || !other.address().equals(entry.address()))
                    .flatMap(other -> other.entryId().stream())
                    .collect(Collectors.toSet());
            if (entry.entryId().map(taken::contains).orElse(true)) {
                project = entry.withEntryId(newId(taken), Project.class);
            }
        }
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
        int id = newId(taken);
        set(append(AssetLibrary.addressOf(list), asset).then("id"), id);
        return new AssetKey(list, id);
    }

    int newId(Set<Integer> taken) {
        return ids.ints(MIN_ID, MAX_ID)
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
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
        deleteUnused(AssetKey.allIn(project));
    }

    /** The assets that are referred to, including by disabled parts. */
    private Set<AssetKey> neededBy(Project version) {
        return ReferenceIndex.of(schema.root(version).includingDisabled()).used();
    }

    private void deleteUnused(Collection<AssetKey> candidates) {
        Set<AssetKey> used = new HashSet<>(candidates);
        used.removeIf(asset -> asset.isEmitter() || asset.isEffect() || asset.isOnStage());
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
