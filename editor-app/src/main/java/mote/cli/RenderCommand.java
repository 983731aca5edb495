package mote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import mote.asset.Pixels;
import mote.disk.AtomicFile;
import mote.draw.DrawList;
import mote.draw.Viewpoint;
import mote.gl.render.Shot;
import mote.gl.render.Stage;
import mote.paint.Painter;
import mote.project.Project;
import mote.simulation.Simulation;
import mote.spi.Vec3;
import mote.swarm.Hardware;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws one moment of an effect to a PNG. It needs OpenGL, but no display.")
final class RenderCommand extends PlayingCommand {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,4})x([1-9]\\d{0,4})");

    @Option(names = "--step", required = true, paramLabel = "N", description = "The step after which to draw.")
    private int step;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: ${DEFAULT-VALUE}).")
    private String size = "640x360";

    @Option(
            names = "--eye",
            paramLabel = "X,Y,Z",
            description = "Where the camera is (default: the file's camera, or 0,12,20).")
    private @Nullable String eye;

    @Option(
            names = "--look-at",
            paramLabel = "X,Y,Z",
            description = "What it looks at (default: the file's, or 0,0,0).")
    private @Nullable String lookAt;

    @Option(
            names = "--fov",
            paramLabel = "DEGREES",
            description = "The vertical field of view (default: the file's, or 45).")
    private @Nullable Float fieldOfView;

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
        require(fieldOfView == null || (fieldOfView > 0 && fieldOfView < 180), "--fov must be between 0 and 180");
        require(
                SIZE.matcher(size).matches(),
                "--size needs a width and a height, such as 640x360 (found " + size + ")");
        require(
                !output.toString().toLowerCase(Locale.ROOT).matches(".*\\.(jpe?g|gif|bmp|tga|webp|json|mote)"),
                "the picture is a PNG, so it cannot be called " + output);
    }

    @Override
    Hardware hardwareFor(Project project) {
        return renderer().swarms().hardware();
    }

    @Override
    void play(Simulation simulation, Input input, String effectId) {
        int[] sides =
                Arrays.stream(size.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        Viewpoint viewpoint = viewpoint(Viewpoint.of(input.project(), sides[1]));
        runTo(simulation, step);
        DrawList list = new DrawList();
        new Painter(simulation, input.assets()).fill(list, viewpoint, sides[1], 0, _ -> true);
        try {
            Pixels picture = renderer()
                    .picture(
                            list,
                            new Shot(
                                    sides[0],
                                    sides[1],
                                    samples,
                                    viewpoint,
                                    input.project().look(),
                                    Stage.BLACK));
            AtomicFile.write(output, host().codec().encodePng(picture));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new Refusal("mote: cannot draw: " + e.getMessage());
        } catch (IOException e) {
            throw Refusal.cannotWrite(output, e);
        }
    }

    private Viewpoint viewpoint(Viewpoint usual) {
        if (usual.orthographic()) {
            require(
                    eye == null && fieldOfView == null,
                    "a 2D project is seen from the front, so only --look-at and --size choose the view");
            return Viewpoint.facing(
                    point("--look-at", lookAt, usual.target()), 2 * usual.eye().z());
        }
        Viewpoint viewpoint = new Viewpoint(
                point("--eye", eye, usual.eye()),
                point("--look-at", lookAt, usual.target()),
                Objects.requireNonNullElse(fieldOfView, usual.fieldOfView()));
        require(Float.isFinite(viewpoint.forward().length()), "--eye and --look-at must be different points");
        return viewpoint;
    }

    private Vec3 point(String option, @Nullable String text, Vec3 usual) {
        if (text == null) {
            return usual;
        }
        float[] xyz = numbers(option, text, Set.of(3), "three numbers");
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }
}
