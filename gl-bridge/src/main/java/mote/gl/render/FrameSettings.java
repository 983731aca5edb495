package mote.gl.render;

import mote.model.project.PostProcessing;
import mote.render.drawlist.Viewpoint;

/**
 * Everything about a frame but its particles.
 *
 * @param samples for each pixel, or as many as the driver has; 0 and 1 mean no multisampling
 */
public record FrameSettings(
        int width,
        int height,
        int samples,
        Viewpoint viewpoint,
        PostProcessing postProcessing,
        ViewBackground environment) {}
