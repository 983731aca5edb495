package mote.bake.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import mote.bake.BakeSettings;
import mote.bake.BakeSource;
import mote.bake.BakedFrames;
import mote.bake.FrameCapture;
import mote.bake.ProgressListener;
import mote.bake.output.OutputDestination;
import mote.bake.output.OutputFormat;
import mote.gl.render.OffscreenRenderer;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import mote.simulation.particle.WorkerPool;

/** What a bake's options come to, for one project and one kind of file. */
public record BakePlan(BakeSettings settings, OutputFormat format) {

    /**
     * Fills in the defaults.
     *
     * @param camera for a frame's height in pixels
     * @param cameraWasMoved whether the user chose the view, which is then kept unless the options say otherwise
     * @throws BakeOptionsException if the options are wrong, or contradict each other
     */
    public static BakePlan of(
            BakeOptions options,
            OutputKind kind,
            Project project,
            IntFunction<Viewpoint> camera,
            boolean cameraWasMoved) {
        options.check();
        return new BakePlanner(options, kind, project).plan(camera, cameraWasMoved);
    }

    /** Bakes and writes the files, after checking that they may be replaced. */
    public Result run(
            BakeSource source,
            OutputDestination destination,
            OffscreenRenderer renderer,
            WorkerPool workers,
            ProgressListener progress)
            throws IOException {
        format.requireReplaceable(destination, settings);
        BakedFrames baked = FrameCapture.of(source, settings, renderer, workers, progress);
        return new Result(baked, format.write(baked, destination, progress));
    }

    /** The frames, and the files that were written. */
    public record Result(BakedFrames baked, List<Path> files) {}
}
