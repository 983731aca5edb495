package mote.bake.options;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.Project;

/** The emitters of a layer, by their names or ids. */
public final class SoloedEmitters {
    private SoloedEmitters() {}

    /**
     * Returns the ids of all the others, or of none if none is soloed. An entry that names no emitter may be a list
     * with commas.
     *
     * @throws BakeOptionsException if the project has no such emitter
     */
    public static Set<Integer> hiddenBy(List<String> soloed, Project project) {
        List<Asset<Emitter>> all = project.assets().particleEmitterDescriptors();
        Set<Integer> hidden =
                new HashSet<>(soloed.isEmpty() ? Set.of() : Asset.byId(all).keySet());
        for (String entry : soloed) {
            for (String name : idsOf(entry, all).isEmpty() ? entry.split(",", -1) : new String[] {entry}) {
                List<Integer> ids = idsOf(name, all);
                BakeOptions.require(
                        !ids.isEmpty(),
                        "there is no emitter " + name + "; it has "
                                + all.stream().map(Asset::nameOrId).collect(Collectors.joining(", ")));
                hidden.removeAll(ids);
            }
        }
        return Set.copyOf(hidden);
    }

    private static List<Integer> idsOf(String name, List<Asset<Emitter>> all) {
        return all.stream()
                .filter(each -> each.nameOrId().equals(name)
                        || Integer.toUnsignedString(each.id()).equals(name))
                .map(Asset::id)
                .toList();
    }
}
