package mote.gl.render;

import mote.model.project.PostProcessing;
import mote.render.element.StageFrame;
import mote.render.element.Viewpoint;

/**
 * Everything about a frame but its particles.
 *
 * @param samples for each pixel, or as many as the driver has; 0 and 1 mean no multisampling
 * @param overdraw if true, every element adds the exposure to each pixel that it covers, instead of its colour
 */
public record FrameSettings(
        int width,
        int height,
        int samples,
        Viewpoint viewpoint,
        PostProcessing postProcessing,
        ViewBackground environment,
        boolean overdraw) {
    public FrameSettings(
            int width,
            int height,
            int samples,
            Viewpoint viewpoint,
            PostProcessing postProcessing,
            ViewBackground environment) {
        this(width, height, samples, viewpoint, postProcessing, environment, false);
    }

    /** Returns the same with a stage before its background. */
    public FrameSettings withStage(StageFrame stage, boolean isHoldout) {
        return new FrameSettings(
                width,
                height,
                samples,
                viewpoint,
                postProcessing,
                new ViewBackground(
                        environment.background(), environment.grid(), environment.backdrop(), stage, isHoldout),
                overdraw);
    }
}
