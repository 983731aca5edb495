package mote.cli;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.bake.BakeSource;
import mote.bake.Staging;
import mote.base.problem.Problem;
import mote.model.project.Asset;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.render.element.Viewpoint;
import mote.simulation.gpu.GpuCapabilities;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that draws an effect through a camera. */
abstract class DrawingCommand extends SimulatingCommand {
    private static final int MAX_SPEED = 1000;
    private static final Pattern PAIR = Pattern.compile("([1-9]\\d{0,4})x([1-9]\\d{0,4})");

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
            names = "--scenario",
            paramLabel = "ID|NAME",
            description = "Plays one of the file's scenarios instead of one effect.")
    private @Nullable String scenario;

    @Option(
            names = "--stage",
            paramLabel = "none|hidden|holdout|visible",
            description =
                    "Plays on the file's stage, which is left out of the picture, hides what is behind it, or is drawn (default: hidden with a scenario, otherwise none).")
    private @Nullable String stage;

    @Option(
            names = "--speed",
            paramLabel = "M/S",
            description =
                    "Flies the effect to the right along X, with the camera following, to show a projectile's trail.")
    private float speed;

    /** A size in pixels, or in cells. */
    record Dimensions(int width, int height) {}

    @Override
    void checkOptions() {
        require(fieldOfView == null || (fieldOfView > 0 && fieldOfView < 180), "--fov must be between 0 and 180");
        require(
                stage == null || stage.matches("none|hidden|holdout|visible"),
                "--stage must be none, hidden, holdout or visible (found " + stage + ")");
        require(Math.abs(speed) <= MAX_SPEED, "--speed must be from -" + MAX_SPEED + " to " + MAX_SPEED);
        require(
                scenario == null || (speed == 0 && events().events().isEmpty()),
                "a scenario has its own motion, stops and triggers");
    }

    final Staging.Use stage() {
        return stage != null
                ? Staging.Use.valueOf(stage.toUpperCase(Locale.ROOT))
                : scenario != null ? Staging.Use.HIDDEN : Staging.Use.NONE;
    }

    @Override
    final Staging staging(Project project) {
        List<Asset<Scenario>> all = project.assets().scenarios();
        Integer id = scenario == null
                ? null
                : Stream.concat(
                                all.stream().filter(each -> each.name().equals(scenario)),
                                all.stream()
                                        .filter(each -> Integer.toUnsignedString(each.id())
                                                .equals(scenario)))
                        .findFirst()
                        .orElseThrow(() -> error("there is no scenario " + scenario + "; it has "
                                + (all.isEmpty()
                                        ? "none"
                                        : all.stream().map(Asset::nameOrId).collect(Collectors.joining(", ")))))
                        .id();
        return new Staging(stage(), id, speed);
    }

    @Override
    final GpuCapabilities capabilitiesFor(Project project) {
        return renderer().gpuSimulator().capabilities();
    }

    @Override
    final List<Problem> missingFiles(BakeSource source) {
        return source.missingFiles(services().schema());
    }

    /** Reads two whole numbers with an x between. Anything else is a usage error with the given message. */
    final Dimensions parseSize(String text, String message) {
        Matcher pair = PAIR.matcher(text);
        require(pair.matches(), message + " (found " + text + ")");
        return new Dimensions(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
    }

    final boolean cameraWasMoved() {
        return eye != null || lookAt != null || fieldOfView != null;
    }

    /** The project's camera, as the options have moved it. */
    final Viewpoint viewpoint(Project project, int pixelsHigh) {
        Viewpoint fallback = Viewpoint.of(project, pixelsHigh);
        if (fallback.orthographic()) {
            require(
                    eye == null && fieldOfView == null,
                    "a 2D project is seen from the front, so only --look-at and --size choose the view");
            return Viewpoint.facing(
                    point("--look-at", lookAt, fallback.target()),
                    2 * fallback.position().z());
        }
        Viewpoint viewpoint = new Viewpoint(
                point("--eye", eye, fallback.position()),
                point("--look-at", lookAt, fallback.target()),
                Objects.requireNonNullElse(fieldOfView, fallback.fieldOfView()));
        require(Float.isFinite(viewpoint.forward().length()), "--eye and --look-at must be different points");
        return viewpoint;
    }

    private Vec3 point(String option, @Nullable String text, Vec3 fallback) {
        if (text == null) {
            return fallback;
        }
        float[] xyz = numbers(option, text, Set.of(3), "three numbers");
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }
}
