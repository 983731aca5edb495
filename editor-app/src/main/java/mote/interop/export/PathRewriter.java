package mote.interop.export;

import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** Rewrites the paths of a project's images, models and sounds. */
public final class PathRewriter {
    private PathRewriter() {}

    /** The function is given the key of a list and a path in it, and says what that becomes. */
    public static Project apply(Project project, BinaryOperator<String> path) {
        AssetLibrary library = project.assets();
        return RecordCopies.with(
                project,
                "assets",
                RecordCopies.with(
                        library,
                        Map.of(
                                AssetLibrary.IMAGES,
                                        apply(library.images(), old -> path.apply(AssetLibrary.IMAGES, old)),
                                AssetLibrary.MODELS,
                                        apply(library.models(), old -> path.apply(AssetLibrary.MODELS, old)),
                                AssetLibrary.SOUNDS,
                                        apply(library.sounds(), old -> path.apply(AssetLibrary.SOUNDS, old)))));
    }

    private static List<Asset<FileRef>> apply(List<Asset<FileRef>> files, UnaryOperator<String> path) {
        return files.stream()
                .map(asset ->
                        asset.withValue(new FileRef(path.apply(asset.value().path()))))
                .toList();
    }
}
