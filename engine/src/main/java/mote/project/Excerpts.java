package mote.project;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.schema.Field;
import mote.schema.Leftovers;
import mote.schema.Node;
import mote.schema.Records;
import mote.schema.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a project down to what one effect needs, at a cost that follows the size of that effect. Compiling the whole
 * project to play each of its effects would cost the square of its size.
 */
public final class Excerpts {
    private static final ValueType.Struct LISTS = ValueType.Struct.of(Library.class);

    private final Project project;
    private final AssetIndex index;
    private final Map<AssetId, List<AssetId>> references = new HashMap<>();

    private record AssetId(String list, int id) {}

    /** The node is a project's root. */
    public Excerpts(Node root) {
        project = Project.of(root);
        index = new AssetIndex(root);
    }

    /** With one effect, and only the assets that it refers to however indirectly, in their order. */
    public Project ofEffect(int effectId) {
        Set<AssetId> reached = new HashSet<>(Set.of(new AssetId(Library.EFFECTS, effectId)));
        for (Deque<AssetId> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            references.computeIfAbsent(waiting.pop(), this::referencesIn).stream()
                    .filter(reached::add)
                    .forEach(waiting::add);
        }
        List<@Nullable Object> lists = new ArrayList<>();
        for (Field list : LISTS.fields()) {
            lists.add(reached.stream()
                    .filter(asset -> asset.list().equals(list.key()))
                    .flatMap(asset -> index.indexOf(asset.list(), asset.id()).stream())
                    .sorted()
                    .map(project.assets().list(list.key())::get)
                    .toList());
        }
        return Records.with(project, "assets", LISTS.make(lists, Leftovers.NONE));
    }

    private List<AssetId> referencesIn(AssetId asset) {
        List<AssetId> found = new ArrayList<>();
        index.nodeOf(asset.list(), asset.id())
                .ifPresent(whole -> whole.walk(node -> {
                    if (node.presentType() instanceof ValueType.Reference(String list)
                            && node.value() instanceof Integer id) {
                        found.add(new AssetId(list, id));
                    }
                }));
        return found;
    }
}
