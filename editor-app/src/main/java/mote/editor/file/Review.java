package mote.editor.file;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.editor.problem.Finding;
import mote.export.Shipment;
import mote.host.Host;
import mote.lowering.verdict.Verdict;
import mote.problem.Player;
import mote.project.Project;

/** What a player would make of a project: its faults and its losses, errors first. */
record Review(Shipment shipment, List<Finding> findings) {
    /** It takes seconds. The folder is the one that holds the project. */
    static Review of(Host host, Player player, Project project, Path folder) {
        Shipment shipment = Shipment.of(
                host.schema(), player, project, host.newAssetLoader().load(project, folder));
        return new Review(
                shipment,
                Stream.concat(
                                Finding.of(
                                        shipment.missingFiles().isEmpty() ? shipment.faults() : shipment.missingFiles(),
                                        player,
                                        host.schema().root(project))
                                        .stream(),
                                Finding.ofLosses(shipment.losses()).stream())
                        .sorted(Comparator.comparing(Finding::severity).reversed())
                        .toList());
    }

    /** Without their addresses, which other edits move. */
    Set<String> errors() {
        return findings.stream()
                .filter(Finding::isError)
                .flatMap(Finding::each)
                .map(error -> error.place() + error.message())
                .collect(Collectors.toSet());
    }

    /** Whether every image and model that the export needs is there. */
    boolean isComplete() {
        return shipment.missingFiles().isEmpty();
    }

    String summary() {
        if (!isComplete()) {
            return "It cannot be exported without these files. File › Find missing files may help.";
        }
        String losses = shipment.losses().isEmpty()
                ? ""
                : shipment.losses().stream()
                        .collect(Collectors.groupingBy(Verdict::fidelity, TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(count -> count.getValue() + " " + count.getKey().word())
                        .collect(Collectors.joining(", ", "", "; the rest is exact. "));
        if (errors().size()
                > shipment.losses().stream()
                        .filter(loss -> loss.fidelity().isError())
                        .count()) {
            return losses + "With these errors a game may refuse the effect, or crash.";
        }
        return losses + "Images and models go in a folder beside the file.";
    }
}
