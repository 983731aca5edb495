package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import mote.app.EventSchedule;
import mote.bake.BakeSource;
import mote.bake.Staging;
import mote.bake.output.OutputDestination;
import mote.bake.output.PngFrameWriter;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws one frame of an effect to a PNG. It needs OpenGL, but no display.")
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

    @Mixin
    private EventOptions eventOptions = new EventOptions();

    @Override
    EventSchedule events() {
        return eventOptions.schedule();
    }

    @Override
    void checkOptions() {
        require(step >= 0, "--step cannot be negative");
        require(samples >= 0, "--samples cannot be negative");
        super.checkOptions();
        size();
        require(
                !output.toString().toLowerCase(Locale.ROOT).matches(".*\\.(jpe?g|gif|bmp|tga|webp|json|mote)"),
                "the image is a PNG, so it cannot be called " + output);
    }

    @Override
    void play(ScenarioPlayer player, BakeSource source, WorkerPool workers) {
        Dimensions size = size();
        Viewpoint viewpoint = viewpoint(source.project(), size.height());
        OutputDestination destination = new OutputDestination(output, inputFiles());
        try {
            PngFrameWriter.requireReplaceable(destination);
            double time = step * source.project().exactStep();
            if (source.staging().equals(Staging.NONE)) {
                runTo(player.simulation(), step);
            } else {
                player.seek(time, () -> {});
            }
            FrameSettings frame = source.frameAt(
                    time,
                    player,
                    new FrameSettings(
                            size.width(),
                            size.height(),
                            samples,
                            viewpoint,
                            source.project().look(),
                            ViewBackground.BLACK));
            ElementList list = new ElementList();
            new ElementListBuilder(player.simulation()).fill(list, frame.viewpoint(), _ -> true);
            RgbaImage image = renderer().renderImage(list, frame);
            PngFrameWriter.write(image, destination);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new CommandException("mote: cannot draw: " + e.getMessage());
        } catch (IOException e) {
            throw CommandException.cannotWrite(output, e);
        }
    }

    private Dimensions size() {
        return parseSize(size, "--size needs a width and a height, such as 640x360");
    }
}
