package mote.lowering;

import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Library;
import mote.project.NodeRemoval;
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
        Project lowered = NodeRemoval.without(schema, project, Pruning::isForeign);
        for (Project before = null; !lowered.equals(before); ) {
            before = lowered;
            Library left = lowered.assets();
            lowered = NodeRemoval.without(schema, lowered, node -> leadsNowhere(node, project.assets(), left));
        }
        return lowered;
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
}
