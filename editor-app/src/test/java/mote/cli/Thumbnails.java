package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mote.disk.AtomicFile;
import mote.film.Subject;
import mote.film.print.Reel;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.Renderer;
import mote.particle.Crew;
import mote.preset.Presets;
import mote.problem.Player;

/**
 * Films the gallery's thumbnails for {@code scripts/thumbnails.sh}: into a folder, of the presets named after it or of
 * all.
 */
public final class Thumbnails {
    private Thumbnails() {}

    public static void main(String[] arguments) throws IOException, NoContextException {
        List<String> names = arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : Presets.names();
        try (var _ = OffscreenContext.open();
                Renderer renderer = new Renderer()) {
            for (String name : names) {
                Input input = Input.read(Outcome.HOST, Presets.PREFIX + name, Player.MOTE);
                Subject subject = Subject.of(input.project(), input.assets());
                Path file = Path.of(arguments[0], name + ".jpg");
                AtomicFile.write(file, Reel.film(subject, false, renderer, Crew.SOLO, (_, _) -> {}));
                System.out.println(file);
            }
        }
    }
}
