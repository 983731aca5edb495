package mote.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.base.file.AtomicFile;
import mote.interop.merge.MergeConflict;
import mote.interop.merge.MergeConflicts;
import mote.interop.merge.ProjectMerger;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = "Merges two versions of a project by its structure. It also serves as a git merge driver.")
final class MergeCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "BASE",
            description = "The version that both started from; empty if there is none.")
    private Path base;

    @Parameters(
            index = "1",
            paramLabel = "OURS",
            description = "Our version, whose values play until a conflict is resolved.")
    private Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    private Path theirs;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.mote",
            description = "Where to write. It may be OURS.")
    private Path output;

    @Option(names = "--name", paramLabel = "NAME", description = "What messages call the file, as git's are temporary.")
    private @Nullable String name;

    @Override
    public void run() {
        require(output.getFileName() != null && !Files.isDirectory(output), "-o needs a file's name, not a folder's");
        Project merged;
        try {
            requireReplaceable();
            Project common = Files.isRegularFile(base) && Files.size(base) == 0
                    ? null
                    : read(base, "the base").project();
            ParsedProject mine = read(ours, "ours");
            ParsedProject other = read(theirs, "theirs");
            merged = ProjectMerger.merge(services().schema(), common, mine.project(), other.project());
            // A side that is the whole result keeps its own text, with its comments and its format.
            byte[] text = Stream.of(mine, other)
                    .filter(side -> side.project().equals(merged))
                    .map(ParsedProject::text)
                    .findFirst()
                    .orElseGet(() -> services().format().write(merged).getBytes(StandardCharsets.UTF_8));
            AtomicFile.write(output, text);
        } catch (UnreadableProjectException e) {
            throw new CommandException(e.diagnostic() + "\nmote: nothing was written");
        } catch (IOException e) {
            throw CommandException.cannotWrite(output, e);
        }
        reportConflicts(MergeConflicts.in(merged));
    }

    /**
     * A project's own file may hold git's conflict markers, so it is known by its name. Git's temporary ones are
     * inputs.
     */
    private void requireReplaceable() throws IOException {
        if (!Files.isRegularFile(output)
                || Files.size(output) == 0
                || output.toString().matches("(?is).*\\.mote")) {
            return;
        }
        for (Path input : List.of(base, ours, theirs)) {
            if (Files.exists(input) && Files.isSameFile(input, output)) {
                return;
            }
        }
        throw new FileSystemException(
                output.toString(),
                null,
                "it would replace a file that is not a project; choose another name, or delete it");
    }

    private ParsedProject read(Path file, String side) {
        try {
            return services().format().read(file).requireUndamaged();
        } catch (UnreadableProjectException e) {
            Diagnostic found = e.diagnostic();
            Diagnostic named = name == null
                    ? found
                    : new Diagnostic(name + " (" + side + ")", found.position(), found.severity(), found.message());
            throw new CommandException(named + "\nmote: nothing was written");
        }
    }

    private void reportConflicts(List<MergeConflict> conflicts) {
        String file = Objects.requireNonNullElse(name, output.toString());
        conflicts.forEach(
                conflict -> err().println(file + ": conflict: " + conflict.sentence() + " (" + conflict.path() + ")"));
        if (!conflicts.isEmpty()) {
            throw new CommandException("mote: " + file + " holds both sides of " + conflicts.size()
                    + (conflicts.size() == 1 ? " conflict" : " conflicts") + "; open it in the editor to choose");
        }
    }
}
