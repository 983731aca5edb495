package mote.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;

/** Rewrites a project in the terms that Confetti has. */
final class Lowering {
    private Lowering() {}

    /** Confetti cannot switch anything off, so what is switched off is no longer referred to. */
    static Project toConfetti(Schema schema, Project project) {
        Library library = project.assets();
        List<Address> places = new ArrayList<>();
        schema.root(project).walk(node -> {
            if (isOff(node, library)) {
                places.add(node.address());
            }
        });
        Project lowered = project;
        // Last first, so that taking an entry out of a list moves none that is still to come.
        for (Address place : places.reversed()) {
            lowered = without(schema.root(lowered).find(place).orElseThrow());
        }
        return lowered;
    }

    private static boolean isOff(Node node, Library library) {
        return node.presentType() instanceof ValueType.Reference(String list)
                && Set.of(Library.FORCES, Library.MOTIONS, Library.VISUALS, Library.EMITTERS)
                        .contains(list)
                && node.value() instanceof Integer id
                && Asset.indexOf(library.list(list), id) >= 0
                && !library.list(list)
                        .get(Asset.indexOf(library.list(list), id))
                        .enabled();
    }

    /** Takes out the nearest thing around a node that can be absent: an entry of a list, or an optional value. */
    private static Project without(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        if (node.type() instanceof ValueType.Maybe) {
            return node.replace(null, Project.class);
        } else if (parent.value() instanceof List<?> list) {
            List<?> shorter = new ArrayList<>(list);
            shorter.remove(Integer.parseInt(node.address().last()));
            return parent.replace(List.copyOf(shorter), Project.class);
        }
        return without(parent);
    }
}
