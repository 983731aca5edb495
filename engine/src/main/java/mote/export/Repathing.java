package mote.export;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Records;

/** Rewrites the paths of a project's images and models. */
public final class Repathing {
    private Repathing() {}

    /** The functions say what each path becomes. */
    public static Project apply(Project project, UnaryOperator<String> images, UnaryOperator<String> models) {
        Library library = project.assets();
        return Records.with(
                project,
                "assets",
                Records.with(
                        library,
                        Map.of(
                                Library.IMAGES, apply(library.images(), images),
                                Library.MODELS, apply(library.models(), models))));
    }

    static Project apply(Project project, UnaryOperator<String> path) {
        return apply(project, path, path);
    }

    private static List<Asset<FileRef>> apply(List<Asset<FileRef>> files, UnaryOperator<String> path) {
        return files.stream()
                .map(asset ->
                        asset.withValue(new FileRef(path.apply(asset.value().path()))))
                .toList();
    }
}
