package mote.lowering;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Library;
import mote.project.Project;
import mote.schema.MissingModule;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;

/** Takes out of a project what Confetti cannot load or has no use for. */
final class Pruning {
    /** The lists whose entries can be switched off. */
    private static final Set<String> SWITCHABLE =
            Set.of(Library.FORCES, Library.MOTIONS, Library.VISUALS, Library.EMITTERS);

    private Pruning() {}

    /**
     * What is switched off is no longer referred to. What Confetti could not load is left out, and so is whatever
     * cannot do without it.
     */
    static Project ofForeign(Schema schema, Project project) {
        Project lowered = without(schema, project, Pruning::isForeign);
        for (Project before = null; !lowered.equals(before); ) {
            before = lowered;
            Library left = lowered.assets();
            lowered = without(schema, lowered, node -> leadsNowhere(node, project.assets(), left));
        }
        return lowered;
    }

    /** Without the assets that no effect leads to, of which a second sprite sheet would do harm. */
    static Project ofUnused(Schema schema, Project project) {
        Node root = schema.root(project);
        Set<Address> used = new HashSet<>();
        Deque<Address> waiting = new ArrayDeque<>(List.of(Library.addressOf(Library.EFFECTS)));
        while (!waiting.isEmpty()) {
            root.find(waiting.pop())
                    .ifPresent(asset -> asset.walk(node -> {
                        if (node.value() instanceof Asset<?>) {
                            used.add(node.address());
                        } else if (node.presentType() instanceof ValueType.Reference(String list)
                                && node.value() instanceof Integer id
                                && used.add(project.assets().addressOf(list, id))) {
                            waiting.add(project.assets().addressOf(list, id));
                        }
                    }));
        }
        return without(schema, project, node -> node.value() instanceof Asset<?> && !used.contains(node.address()));
    }

    private static boolean isForeign(Node node) {
        AtomicBoolean foreign = new AtomicBoolean();
        if (node.value() instanceof Asset<?>) {
            node.walk(part -> foreign.compareAndSet(
                    false,
                    part.value() == Dialect.MOTE
                            || part.value() instanceof MissingModule
                            || part.variant()
                                    .filter(variant -> variant.isMoteOnly() || variant.isFromPlugin())
                                    .isPresent()));
        }
        return foreign.get();
    }

    /** A reference that was broken to begin with is the author's, and is kept. */
    private static boolean leadsNowhere(Node node, Library original, Library left) {
        if (!(node.presentType() instanceof ValueType.Reference(String list) && node.value() instanceof Integer id)) {
            return false;
        }
        int index = Asset.indexOf(left.list(list), id);
        return index < 0
                ? Asset.indexOf(original.list(list), id) >= 0
                : SWITCHABLE.contains(list) && !left.list(list).get(index).enabled();
    }

    private static Project without(Schema schema, Project project, Predicate<Node> unwanted) {
        Set<Address> places = new LinkedHashSet<>();
        schema.root(project).walk(node -> {
            if (unwanted.test(node)) {
                places.add(removable(node).address());
            }
        });
        Project smaller = project;
        // Last first, so that taking an entry out of a list moves none that is still to come.
        for (Address place : List.copyOf(places).reversed()) {
            if (Stream.iterate(place.parent(), way -> !way.isRoot(), Address::parent)
                    .noneMatch(places::contains)) {
                smaller = remove(schema.root(smaller).find(place).orElseThrow());
            }
        }
        return smaller;
    }

    /** The nearest thing around a node that can be absent: an entry of a list, or an optional value. */
    private static Node removable(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        return node.type() instanceof ValueType.Maybe || parent.value() instanceof List<?> ? node : removable(parent);
    }

    private static Project remove(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        if (!(parent.value() instanceof List<?> list)) {
            return node.replace(null, Project.class);
        }
        List<?> shorter = new ArrayList<>(list);
        shorter.remove(Integer.parseInt(node.address().last()));
        return parent.replace(List.copyOf(shorter), Project.class);
    }
}
