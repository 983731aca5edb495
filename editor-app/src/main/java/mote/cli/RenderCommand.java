package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import mote.asset.Pixels;
import mote.draw.DrawList;
import mote.draw.Viewpoint;
import mote.film.Subject;
import mote.film.print.Destination;
import mote.film.print.Png;
import mote.gl.render.Shot;
import mote.gl.render.Stage;
import mote.paint.Painter;
import mote.particle.Crew;
import mote.simulation.Simulation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws one moment of an effect to a PNG. It needs OpenGL, but no display.")
final class RenderCommand extends DrawingCommand {

    @Option(names = "--step", required = true, paramLabel = "N", description = "The step after which to draw.")
    private int step;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: ${DEFAULT-VALUE}).")
    private String size = "640x360";

    @Option(
            names = "--samples",
            paramLabel = "N",
            description = "Multisampling, up to what the driver has (default: ${DEFAULT-VALUE}).")
    private int samples = 4;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "Where to write.")
    private Path output;

    @Override
    void checkOptions() {
        require(step >= 0, "--step cannot be negative");
        require(samples >= 0, "--samples cannot be negative");
        super.checkOptions();
        size();
        require(
                !output.toString().toLowerCase(Locale.ROOT).matches(".*\\.(jpe?g|gif|bmp|tga|webp|json|mote)"),
                "the picture is a PNG, so it cannot be called " + output);
    }

    @Override
    void play(Simulation simulation, Subject subject, Crew crew) {
        Sides sides = size();
        Viewpoint viewpoint = viewpoint(subject.project(), sides.down());
        Destination destination = new Destination(output, inputFiles());
        try {
            Png.requireReplaceable(destination);
            runTo(simulation, step);
            DrawList list = new DrawList();
            new Painter(simulation, subject.assets()).fill(list, viewpoint, sides.down(), 0, _ -> true);
            Pixels picture = renderer()
                    .picture(
                            list,
                            new Shot(
                                    sides.across(),
                                    sides.down(),
                                    samples,
                                    viewpoint,
                                    subject.project().look(),
                                    Stage.BLACK));
            Png.write(picture, destination);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new Refusal("mote: cannot draw: " + e.getMessage());
        } catch (IOException e) {
            throw Refusal.cannotWrite(output, e);
        }
    }

    private Sides size() {
        return sides(size, "--size needs a width and a height, such as 640x360");
    }
}
