package mote.bake;

import mote.render.element.Viewpoint;

/**
 * The framing of a bake.
 *
 * @param automatic whether the camera only says which side to look from, and is moved until the effect fills the frame
 * @param zoom how much larger than that to show it
 * @param feather the fraction of the frame's shorter side over which the image fades out towards each edge
 */
public record BakeFraming(Viewpoint camera, boolean automatic, float zoom, float feather) {}
