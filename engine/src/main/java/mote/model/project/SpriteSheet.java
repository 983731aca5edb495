package mote.model.project;

import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** An image cut into frames, which read left to right and top to bottom. */
public record SpriteSheet(
        @RefersTo(AssetLibrary.IMAGES) @Property(label = "Image", help = "The texture.")
        int imageId,

        @Property(label = "Frames", help = "How many frames there are.", initial = "1")
        int frameCount,

        @Property(label = "Columns", help = "How many frames make a row.", initial = "1")
        int rowFrameCount,

        @Property(help = "One frame's width. At 0, a mote emitter divides the image evenly.", unit = "px")
        int frameWidth,

        @Property(help = "One frame's height. At 0, a mote emitter divides the image evenly.", unit = "px")
        int frameHeight,

        @Property(label = "Frame rate", help = "Frames a second.", unit = "1/s")
        float animationSpeed,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(
                help = "For blended frames: moves each frame's pixels towards the next one's, instead of only fading.")
        @Nullable
        MotionVectors motionVectors) {

    /** Where each pixel is in the next frame. */
    public record MotionVectors(
            @RefersTo(AssetLibrary.IMAGES)
            @Property(
                    label = "Image",
                    help = "The same frames, with the motion to the right in red and upward in green. A half is none.")
            int imageId,

            @Property(
                    help = "The fraction of a frame's width or height that full red or green stands for.",
                    min = 0,
                    initial = "0.1")
            float strength) {}

    public SpriteSheet(
            int imageId, int frameCount, int rowFrameCount, int frameWidth, int frameHeight, float animationSpeed) {
        this(imageId, frameCount, rowFrameCount, frameWidth, frameHeight, animationSpeed, null);
    }
}
