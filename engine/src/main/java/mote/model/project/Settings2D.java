package mote.model.project;

import mote.kernel.schema.ConfettiKeyRule;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** Makes a project two-dimensional. Its lengths are still kept in metres, and are shown in pixels. */
public record Settings2D(
        @Property(
                help = "How many of the game's pixels make one unit of the file.",
                min = 1,
                max = 10_000,
                initial = "100")
        float pixelsPerMetre,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(help = "Draw in whole pixels, with no filtering. For stepped animation, lower the steps per second.")
        @Nullable
        PixelArt pixelArt) {
    /** Returns the pixels per metre, clamped to their range. */
    public float scale() {
        return Math.clamp(pixelsPerMetre, 1, 10_000);
    }
}
