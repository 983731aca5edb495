package mote.preset.texture;

/** One frame as a function of position. Both x and y run from −1 to 1, with y up. */
interface PixelFunction {
    TexelColor at(double x, double y);
}
