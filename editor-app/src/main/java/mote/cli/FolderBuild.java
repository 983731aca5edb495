package mote.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mote.bake.options.OptionValues;
import mote.base.file.FileErrors;
import mote.base.problem.TargetRuntime;
import mote.model.project.Project;

/**
 * Runs a command on every project in a folder and its subfolders, into the same subfolders of another. It skips what is
 * up to date, and goes on after a failure.
 */
final class FolderBuild {
    private static final String EXTENSION = ".mote";

    private final Subcommand command;
    private final Path sources;
    private final Path outputs;
    private final boolean rebuilds;
    private final Set<Path> claimed = new HashSet<>();
    private int built;
    private int skipped;
    private int failed;

    /**
     * One run of the command on a project.
     *
     * @param ending what takes the place of the project's extension in the output's name
     */
    record Job(String ending, OptionValues options) {}

    FolderBuild(Subcommand command, Path sources, Path outputs, boolean rebuilds) {
        this.command = command;
        this.sources = sources;
        this.outputs = outputs;
        this.rebuilds = rebuilds;
    }

    static boolean isFolder(String name) {
        return new File(name).isDirectory();
    }

    /** Ends the command with status 1 if any job failed, or there was none. */
    void run(BiFunction<Path, Project, List<Supplier<Job>>> jobs) {
        command.require(
                !Files.isRegularFile(outputs),
                "a folder of projects needs a folder for -o (found the file " + outputs + ")");
        List<Path> projects = projects();
        BuildRecord record = new BuildRecord(outputs);
        for (int number = 0; number < projects.size(); number++) {
            Path project = projects.get(number);
            String progress = "[" + (number + 1) + "/" + projects.size() + "] ";
            try {
                InputProject input = InputProject.read(command.services(), project.toString(), TargetRuntime.MOTE);
                for (Supplier<Job> job : jobs.apply(project, input.project())) {
                    try {
                        run(job.get(), project, input, record, progress);
                    } catch (CommandException e) {
                        fail(String.valueOf(e.getMessage()));
                    }
                }
            } catch (CommandException e) {
                fail(String.valueOf(e.getMessage()));
            } catch (IOException e) {
                fail(FileErrors.fileOf(e, project) + ": error: " + FileErrors.explain(e));
            }
        }
        String summary = "mote: " + built + " built, " + skipped + " up to date, " + failed + " failed";
        if (built + skipped + failed == 0) {
            throw new CommandException(sources + ": error: it has no " + EXTENSION + " file"
                    + (projects.isEmpty() ? "" : " with these settings"));
        } else if (failed > 0) {
            throw new CommandException(summary);
        }
        command.err().println(summary);
    }

    private void run(Job job, Path project, InputProject input, BuildRecord record, String progress)
            throws IOException {
        String source = sources.relativize(project).toString();
        Path output = outputs.resolve(source.substring(0, source.length() - EXTENSION.length()) + job.ending);
        if (!claimed.add(output)) {
            fail(project + ": error: " + output
                    + " is also built from another project or other settings; rename one of them");
            return;
        }
        String fingerprint = BuildRecord.fingerprint(
                job.options.without(List.of("threads")), project, input.files().assets());
        if (!rebuilds && record.isUpToDate(output, fingerprint)) {
            command.err().println(progress + output + " is up to date");
            skipped++;
            return;
        }
        command.err().println(progress + output);
        StringWriter listed = new StringWriter();
        // A path drops the slash that asks for a folder of frames.
        if (command.runAgain(
                        job.options,
                        project.toString(),
                        output + (job.ending.endsWith("/") ? "/" : ""),
                        new PrintWriter(listed))
                != 0) {
            fail(project + ": error: " + output + " was not built");
            return;
        }
        List<Path> files = listed.toString().lines().map(Path::of).toList();
        files.forEach(command.out()::println);
        command.out().flush();
        claimed.addAll(files);
        record.put(output, fingerprint, files);
        built++;
    }

    private void fail(String message) {
        command.err().println(message);
        failed++;
    }

    /** In order of their paths. Hidden files and folders are left out, such as those of git and of macOS. */
    private List<Path> projects() {
        try (Stream<Path> files = Files.walk(sources, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file ->
                            file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION) && Files.isRegularFile(file))
                    .filter(file -> !(File.separator + sources.relativize(file)).contains(File.separator + "."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw cannotRead(e);
        } catch (UncheckedIOException e) {
            throw cannotRead(Objects.requireNonNull(e.getCause()));
        }
    }

    private CommandException cannotRead(IOException cause) {
        return new CommandException(
                FileErrors.fileOf(cause, sources) + ": error: cannot read it: " + FileErrors.explain(cause));
    }
}
