package mote.simulation;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.simulation.compile.CompiledProject;
import mote.spi.VisualBehavior;

/** Distinguishes edits that change only how particles look from those that change how they behave. */
final class AppearanceEditCheck {
    private AppearanceEditCheck() {}

    /** Whether an edit changes only appearance. {@code compiled} is the project before the edit. */
    static boolean changesOnlyAppearance(Project before, Project after, CompiledProject compiled) {
        List<Asset<VisualBehavior>> old = before.assets().visualBehaviors();
        List<Asset<VisualBehavior>> changed = after.assets().visualBehaviors();
        return before.simulatesLike(after, Set.of(AssetLibrary.VISUALS, AssetLibrary.MATERIALS))
                && old.size() == changed.size()
                && IntStream.range(0, old.size())
                        .allMatch(i -> old.get(i).equals(changed.get(i))
                                || affectsOnlyDrawing(old.get(i), changed.get(i), compiled));
    }

    private static boolean affectsOnlyDrawing(
            Asset<VisualBehavior> old, Asset<VisualBehavior> changed, CompiledProject compiled) {
        return old.id() == changed.id()
                && old.enabled() == changed.enabled()
                && old.value().getClass() == changed.value().getClass()
                && compiled.emitters().stream()
                        .noneMatch(emitter -> emitter.stepReadsVisuals()
                                && emitter.source().visualBehaviorIds().contains(old.id()));
    }
}
