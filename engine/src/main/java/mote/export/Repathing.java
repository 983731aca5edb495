package mote.export;

import java.util.List;
import java.util.function.Function;
import mote.asset.Assets;
import mote.asset.Loaded;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Schema;

/** Rewrites the paths of a project's images and models. */
final class Repathing {
    /** What a path becomes. */
    interface Rule {
        String apply(FileRef reference, Loaded<?> loaded);
    }

    private Repathing() {}

    static Project apply(Schema schema, Project project, Assets assets, Rule rule) {
        Project changed = apply(
                schema,
                project,
                Library.IMAGES,
                project.assets().images(),
                reference -> rule.apply(reference, assets.image(reference)));
        return apply(
                schema,
                changed,
                Library.MODELS,
                project.assets().models(),
                reference -> rule.apply(reference, assets.model(reference)));
    }

    private static Project apply(
            Schema schema, Project project, String list, List<Asset<FileRef>> files, Function<FileRef, String> path) {
        List<Asset<FileRef>> moved = files.stream()
                .map(asset -> asset.withValue(new FileRef(path.apply(asset.value()))))
                .toList();
        return schema.root(project).find(Library.addressOf(list)).orElseThrow().replace(moved, Project.class);
    }
}
