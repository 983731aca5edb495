package mote.interop.export;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** Rewrites the paths of a project's images and models. */
public final class PathRewriter {
    private PathRewriter() {}

    /** The functions say what each path becomes. */
    public static Project apply(Project project, UnaryOperator<String> images, UnaryOperator<String> models) {
        AssetLibrary library = project.assets();
        return RecordCopies.with(
                project,
                "assets",
                RecordCopies.with(
                        library,
                        Map.of(
                                AssetLibrary.IMAGES, apply(library.images(), images),
                                AssetLibrary.MODELS, apply(library.models(), models))));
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
