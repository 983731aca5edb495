package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import mote.html.GallerySite;
import mote.preset.Presets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "gallery", description = "Writes a web site that plays all the built-in effects, for any static host.")
final class GalleryCommand extends Subcommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FOLDER",
            description = "Where to write.")
    private Path output;

    @Override
    public void run() {
        try {
            out().println(GallerySite.write(services(), Presets.names(), output));
        } catch (IOException e) {
            throw CommandException.cannotWrite(output, e);
        }
    }
}
