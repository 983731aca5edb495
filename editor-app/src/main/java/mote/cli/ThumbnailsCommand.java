package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mote.disk.AtomicFile;
import mote.film.Progress;
import mote.film.Subject;
import mote.film.print.Reel;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.Renderer;
import mote.particle.Crew;
import mote.preset.Presets;
import mote.problem.Player;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "thumbnails", hidden = true, description = "Films the gallery's thumbnails of built-in effects.")
final class ThumbnailsCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FOLDER", description = "Where to write NAME.jpg.")
    private Path folder;

    @Parameters(index = "1..*", paramLabel = "NAME", description = "Which presets (default: all).")
    private List<String> names = new ArrayList<>();

    @Override
    public void run() {
        try (var _ = OffscreenContext.open();
                Renderer renderer = new Renderer()) {
            for (String name : names.isEmpty() ? Presets.names() : names) {
                film(name, renderer);
            }
        } catch (NoContextException e) {
            throw new Refusal("mote: cannot draw: " + e.getMessage());
        }
    }

    private void film(String name, Renderer renderer) {
        Input input = Input.read(host(), Presets.PREFIX + name, Player.MOTE);
        Subject subject = Subject.of(input.project(), input.assets());
        Path file = folder.resolve(name + ".jpg");
        try {
            AtomicFile.write(file, Reel.film(subject, false, renderer, Crew.SOLO, Progress.UNWATCHED));
        } catch (IOException e) {
            throw Refusal.cannotWrite(file, e);
        }
        out().println(file);
    }
}
