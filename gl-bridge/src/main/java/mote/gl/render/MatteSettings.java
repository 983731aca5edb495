package mote.gl.render;

/**
 * What an image with alpha shows.
 *
 * @param supersampling how many pixels to draw for each one, along each side
 * @param flareFeather the fraction of the width over which the flare fades out towards each side
 * @param toneMaps false for the exposed light, which may be above 1
 */
public record MatteSettings(Content content, int supersampling, float flareFeather, boolean toneMaps) {
    public static final MatteSettings PLAIN = new MatteSettings(Content.COLOR, 1, 0, true);

    /** What red, green and blue hold. */
    public enum Content {
        COLOR,
        /** The light of additive particles, of materials' emission, and of colours brighter than white. */
        EMISSION,
        /** Normals in the camera's space, from 0 to 1 and multiplied by alpha. They are not post-processed. */
        NORMALS
    }
}
