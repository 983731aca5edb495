package mote.interop.importer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import mote.base.json.JsonWriter;
import mote.base.json.TextPosition;
import mote.base.problem.Severity;
import mote.interop.importer.build.ImportLoss;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.TriangleMesh;
import mote.model.format.Diagnostic;
import mote.model.format.UnreadableProjectException;
import mote.model.project.DefaultCamera;
import mote.model.project.Project;

/**
 * An effect of another tool, as a project in memory.
 *
 * @param images by their paths in the project, which are bare file names or built in
 * @param losses most visible first
 */
public record ImportedEffect(
        Project project, Map<String, Texture> images, Map<String, TriangleMesh> models, List<ImportLoss> losses) {
    private static final int MAX_NAMED_EMITTERS = 20;

    /**
     * Imports a file, and writes nothing.
     *
     * @param name what messages call it
     */
    public static ImportedEffect read(String name, SourceFiles files) throws UnreadableProjectException {
        String fileName = String.valueOf(files.source().getFileName());
        try {
            SourceFormat format = SourceFormat.of(files.source())
                    .orElseThrow(() -> new InvalidSourceException(
                            "its extension is not that of a format that Mote imports: " + SourceFormat.describeAll()));
            ProjectBuilder builder = new ProjectBuilder(SourceFiles.stemOf(fileName));
            format.read(files, builder);
            Project project = RecordCopies.with(
                    builder.build(), "description", "Imported from " + format.tool() + ": " + fileName);
            Optional<DefaultCamera> camera = CameraFraming.of(project, assetsOf(builder.images(), builder.models()));
            if (camera.isEmpty()) {
                builder.losses()
                        .note(
                                ImportLoss.Impact.MAJOR,
                                "nothing shows in its first seconds, unless the game moves it or starts it");
            }
            return new ImportedEffect(
                    RecordCopies.with(project, "camera", camera.orElse(CameraFraming.AT_ORIGIN)),
                    builder.images(),
                    builder.models(),
                    builder.allLosses());
        } catch (InvalidSourceException e) {
            throw new UnreadableProjectException(new Diagnostic(
                    name,
                    e.line() > 0 ? new TextPosition(e.line(), 1) : null,
                    Severity.ERROR,
                    String.valueOf(e.getMessage())));
        }
    }

    public LoadedAssets assets() {
        return assetsOf(images, models);
    }

    /** Returns a warning for each kind of loss, most visible first, with the emitters that have it. */
    public List<Diagnostic> warnings(String name) {
        Map<String, List<String>> emitters = new LinkedHashMap<>();
        losses.forEach(loss ->
                emitters.computeIfAbsent(loss.message(), _ -> new ArrayList<>()).add(loss.emitter()));
        return emitters.entrySet().stream()
                .map(loss -> new Diagnostic(name, null, Severity.WARNING, subject(loss.getValue()) + loss.getKey()))
                .toList();
    }

    private static String subject(List<String> emitters) {
        List<String> names = emitters.stream()
                .filter(name -> !name.isEmpty())
                .map(JsonWriter::quote)
                .toList();
        String more = names.size() > MAX_NAMED_EMITTERS ? " and " + (names.size() - MAX_NAMED_EMITTERS) + " more" : "";
        return names.isEmpty()
                ? ""
                : names.stream()
                        .limit(MAX_NAMED_EMITTERS)
                        .collect(Collectors.joining(", ", names.size() == 1 ? "emitter " : "emitters ", more + ": "));
    }

    private static LoadedAssets assetsOf(Map<String, Texture> images, Map<String, TriangleMesh> models) {
        return new LoadedAssets(
                images.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                image -> new LoadResult<>(image.getValue().pixels(), null, ""))),
                models.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, model -> new LoadResult<>(model.getValue(), null, ""))));
    }
}
