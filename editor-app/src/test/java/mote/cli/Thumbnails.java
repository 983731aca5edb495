package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mote.bake.BakeSource;
import mote.bake.output.AnimatedThumbnail;
import mote.base.file.AtomicFile;
import mote.base.problem.TargetRuntime;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.OffscreenRenderer;
import mote.preset.Presets;
import mote.simulation.particle.WorkerPool;

/**
 * Bakes the gallery's thumbnails for {@code scripts/thumbnails.sh}: into a folder, of the presets named after it or of
 * all.
 */
public final class Thumbnails {
    private Thumbnails() {}

    public static void main(String[] arguments) throws IOException, NoContextException {
        List<String> names = arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : Presets.names();
        try (var _ = OffscreenContext.open();
                OffscreenRenderer renderer = new OffscreenRenderer()) {
            for (String name : names) {
                InputProject input =
                        InputProject.read(CommandResult.SERVICES, Presets.PREFIX + name, TargetRuntime.MOTE);
                BakeSource source = BakeSource.of(input.project(), input.assets());
                Path file = Path.of(arguments[0], name + ".jpg");
                AtomicFile.write(
                        file,
                        AnimatedThumbnail.bake(source, false, renderer, WorkerPool.SINGLE_THREADED, (_, _) -> {}));
                System.out.println(file);
            }
        }
    }
}
