package mote.gl.render;

import mote.draw.Viewpoint;
import mote.project.Look;

/**
 * Everything about a picture but its particles.
 *
 * @param samples for each pixel, or as many as the driver has; 0 and 1 mean no multisampling
 */
public record Shot(int width, int height, int samples, Viewpoint viewpoint, Look look, Stage stage) {}
