package mote.interop.confetti;

import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import mote.kernel.schema.MissingModule;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Project;
import mote.model.project.ProjectNodeRemover;

/** Removes from a project what Confetti cannot load or has no use for. */
final class UnsupportedAssetFilter {
    /** The lists whose entries can be disabled. */
    private static final Set<String> CAN_BE_DISABLED =
            Set.of(AssetLibrary.FORCES, AssetLibrary.MOTIONS, AssetLibrary.VISUALS, AssetLibrary.EMITTERS);

    private UnsupportedAssetFilter() {}

    /** Removes references to disabled assets, the assets that Confetti could not load, and whatever requires those. */
    static Project apply(Schema schema, Project project) {
        Project lowered = ProjectNodeRemover.without(schema, project, UnsupportedAssetFilter::isUnsupported);
        for (Project before = null; !lowered.equals(before); ) {
            before = lowered;
            AssetLibrary left = lowered.assets();
            lowered = ProjectNodeRemover.without(schema, lowered, node -> isDangling(node, project.assets(), left));
        }
        return lowered;
    }

    private static boolean isUnsupported(Node node) {
        AtomicBoolean unsupported = new AtomicBoolean();
        if (node.value() instanceof Asset<?>) {
            node.walk(part -> unsupported.compareAndSet(
                    false,
                    part.value() == DialectSelector.NATIVE
                            || part.value() instanceof MissingModule
                            || part.variant()
                                    .filter(variant -> variant.isMoteOnly() || variant.isFromPlugin())
                                    .isPresent()));
        }
        return unsupported.get();
    }

    /** A reference that was broken to begin with is the author's, and is kept. */
    private static boolean isDangling(Node node, AssetLibrary original, AssetLibrary left) {
        if (!(node.presentType() instanceof ValueType.Reference(String list) && node.value() instanceof Integer id)) {
            return false;
        }
        int index = Asset.indexOf(left.list(list), id);
        return index < 0
                ? Asset.indexOf(original.list(list), id) >= 0
                : CAN_BE_DISABLED.contains(list) && !left.list(list).get(index).enabled();
    }
}
