package mote.editor.action.file;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.app.AppServices;
import mote.base.problem.TargetRuntime;
import mote.editor.panel.problem.ProblemRow;
import mote.interop.confetti.report.FeatureOutcome;
import mote.interop.export.ExportFormat;
import mote.interop.export.PreparedExport;
import mote.model.project.Project;

/** What a target runtime would make of a project: its problems and its losses, errors first. */
record ExportReview(PreparedExport export, List<ProblemRow> problems) {
    /** Reviews a project, which can take seconds. The folder is the one that holds the project. */
    static ExportReview of(AppServices services, TargetRuntime runtime, Project project, Path folder) {
        PreparedExport export = PreparedExport.of(
                services.schema(), runtime, project, services.newAssetLoader().load(project, folder));
        return new ExportReview(
                export,
                Stream.concat(
                                ProblemRow.of(
                                        export.missingFiles().isEmpty() ? export.problems() : export.missingFiles(),
                                        runtime,
                                        services.schema().root(project))
                                        .stream(),
                                ProblemRow.ofLosses(export.losses()).stream())
                        .sorted(Comparator.comparing(ProblemRow::severity).reversed())
                        .toList());
    }

    /** Identifies the errors without their paths, which other edits can change. */
    Set<String> errors() {
        return problems.stream()
                .filter(ProblemRow::isError)
                .flatMap(ProblemRow::leaves)
                .map(error -> error.location() + error.message())
                .collect(Collectors.toSet());
    }

    /** Whether every image and model that the export needs is there. */
    boolean isComplete() {
        return export.missingFiles().isEmpty();
    }

    String summary(ExportFormat format) {
        if (!isComplete()) {
            return "It cannot be exported without these files. File › Find missing files may help.";
        } else if (format == ExportFormat.HTML) {
            return errors().isEmpty()
                    ? "One file with its images and models, which plays in a browser with no network."
                    : "With these errors the page may not play.";
        }
        String losses = export.losses().isEmpty()
                ? ""
                : export.losses().stream()
                        .collect(Collectors.groupingBy(FeatureOutcome::fidelity, TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(count -> count.getValue() + " " + count.getKey().word())
                        .collect(Collectors.joining(", ", "", "; the rest is exact. "));
        if (errors().size()
                > export.losses().stream()
                        .filter(loss -> loss.fidelity().isError())
                        .count()) {
            return losses + "With these errors a game may refuse the effect, or crash.";
        }
        return losses + "Images and models go in a folder beside the file.";
    }
}
