package mote.simulation;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import mote.compile.Program;
import mote.project.Asset;
import mote.project.Library;
import mote.project.Project;
import mote.spi.VisualBehavior;

/** Tells the edits that change nothing but how particles look from those that change what they do. */
final class Restyling {
    private Restyling() {}

    /** The program is that of the project before the edit. */
    static boolean suffices(Project before, Project after, Program program) {
        List<Asset<VisualBehavior>> old = before.assets().visualBehaviors();
        List<Asset<VisualBehavior>> changed = after.assets().visualBehaviors();
        return before.playsAs(after, Set.of(Library.VISUALS, Library.MATERIALS))
                && old.size() == changed.size()
                && IntStream.range(0, old.size())
                        .allMatch(i ->
                                old.get(i).equals(changed.get(i)) || isOnlySeen(old.get(i), changed.get(i), program));
    }

    private static boolean isOnlySeen(Asset<VisualBehavior> old, Asset<VisualBehavior> changed, Program program) {
        return old.id() == changed.id()
                && old.enabled() == changed.enabled()
                && old.value().getClass() == changed.value().getClass()
                && program.emitters().stream()
                        .noneMatch(emitter -> emitter.guiseIsRead()
                                && emitter.source().visualBehaviorIds().contains(old.id()));
    }
}
