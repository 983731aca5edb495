package mote.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.base.file.InputFiles;
import mote.interop.importer.ImportWriter;
import mote.interop.importer.ImportedEffect;
import mote.interop.importer.SourceFormat;
import mote.model.format.UnreadableProjectException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description =
                "Converts an effect of libGDX, Cocos, Starling, Godot or Unity, and lists what is approximated or dropped.")
final class ImportCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A .p, .plist, .pex, .tscn or .prefab file, in its project's folders.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.mote",
            description = "Where to write. Images and models go in OUT-files beside it.")
    private Path output;

    @Option(names = "--force", description = "Replace the output even if it is not an unedited import.")
    private boolean force;

    @Override
    public void run() {
        require(output.getFileName() != null && !Files.isDirectory(output), "-o needs a file's name, not a folder's");
        require(SourceFormat.of(output).isEmpty(), "the result is a Mote project, so it cannot be called " + output);
        try {
            ImportedEffect effect = services().importEffect(file);
            ImportWriter writer = new ImportWriter(services().format());
            new InputFiles(file, List.of()).requireNotAmong(output);
            if (!force && !writer.isReplaceable(output)) {
                throw new CommandException(
                        output
                                + ": error: it is not an import, or has been edited since; choose another name, or pass --force");
            }
            List<Path> written = writer.write(effect, output);
            effect.warnings(file.toString()).forEach(err()::println);
            written.forEach(out()::println);
        } catch (UnreadableProjectException e) {
            throw new CommandException(e.diagnostic().toString());
        } catch (IOException e) {
            throw CommandException.cannotWrite(output, e);
        }
    }
}
