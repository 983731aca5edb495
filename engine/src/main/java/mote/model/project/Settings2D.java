package mote.model.project;

import mote.spi.Property;

/** Makes a project two-dimensional. Its lengths are still kept in metres, and are shown in pixels. */
public record Settings2D(
        @Property(
                help = "How many of the game's pixels make one unit of the file.",
                min = 1,
                max = 10_000,
                initial = "100")
        float pixelsPerMetre) {
    /** Returns the pixels per metre, clamped to their range. */
    public float scale() {
        return Math.clamp(pixelsPerMetre, 1, 10_000);
    }
}
