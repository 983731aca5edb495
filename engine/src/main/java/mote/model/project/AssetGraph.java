package mote.model.project;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import mote.base.json.JsonPath;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.ValueType;

/** The references between a project's assets. Each asset is scanned at most once, and only when it is reached. */
public final class AssetGraph {
    private final Project project;
    private final AssetIndex index;
    private final Map<AssetId, List<Reference>> references = new HashMap<>();

    /** A reference from one asset to another, and its path in the project. */
    public record Reference(AssetId owner, JsonPath address, AssetId target) {}

    /** The node is a project's root. */
    public AssetGraph(Node root) {
        project = Project.of(root);
        index = new AssetIndex(root);
    }

    public List<AssetId> effects() {
        return project.assets().particleEffectDescriptors().stream()
                .map(effect -> new AssetId(AssetLibrary.EFFECTS, effect.id()))
                .toList();
    }

    /** Returns the asset with an id, if it is defined. */
    public Optional<Node> nodeOf(AssetId asset) {
        return index.nodeOf(asset.list(), asset.id());
    }

    /** Returns the roots and all that they refer to, directly or indirectly, through assets that pass a test. */
    public Set<AssetId> reachableFrom(Collection<AssetId> roots, Predicate<AssetId> isFollowed) {
        return walk(roots, reference -> isFollowed.test(reference.target()));
    }

    /** Returns the roots and all that is reached from them, breadth first, along the references that pass a test. */
    public Set<AssetId> walk(Collection<AssetId> roots, Predicate<Reference> isFollowed) {
        Set<AssetId> reached = new LinkedHashSet<>(roots);
        for (Deque<AssetId> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            for (Reference next : references.computeIfAbsent(waiting.pop(), this::referencesIn)) {
                if (isFollowed.test(next) && reached.add(next.target())) {
                    waiting.add(next.target());
                }
            }
        }
        return reached;
    }

    /** Returns the assets that playing some effects can use. */
    public Set<AssetId> usedBy(Collection<AssetId> effects) {
        return reachableFrom(effects, Predicate.not(this::isDisabled));
    }

    /** Whether an asset is a disabled emitter or material, which uses none of what it refers to. */
    public boolean isDisabled(AssetId asset) {
        return (asset.list().equals(AssetLibrary.EMITTERS) || asset.list().equals(AssetLibrary.MATERIALS))
                && nodeOf(asset).map(Node::value).orElse(null) instanceof Asset<?> found
                && !found.enabled();
    }

    /** Returns the project with only these assets, in their order. The cost is proportional to their number. */
    public Project keeping(Set<AssetId> assets) {
        ValueType.Struct lists = ValueType.Struct.of(AssetLibrary.class);
        AssetLibrary library = project.assets();
        for (Field list : lists.fields()) {
            List<Asset<?>> kept = assets.stream()
                    .filter(asset -> asset.list().equals(list.key()))
                    .flatMap(asset -> index.indexOf(asset.list(), asset.id()).stream())
                    .sorted()
                    .<Asset<?>>map(project.assets().list(list.key())::get)
                    .toList();
            library = RecordCopies.with(library, list.key(), kept);
        }
        return RecordCopies.with(project, "assets", library);
    }

    /** Returns the project reduced to one effect. Compiling all of it for each effect would take quadratic time. */
    public Project excerpt(int effectId) {
        return keeping(reachableFrom(List.of(new AssetId(AssetLibrary.EFFECTS, effectId)), reference -> true));
    }

    private List<Reference> referencesIn(AssetId asset) {
        List<Reference> found = new ArrayList<>();
        nodeOf(asset)
                .ifPresent(whole -> whole.walk(node -> AssetId.referredToBy(node)
                        .ifPresent(target -> found.add(new Reference(asset, node.address(), target)))));
        return found;
    }
}
