package mote.model.project;

import mote.kernel.schema.RefersTo;
import mote.spi.Property;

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
        float animationSpeed) {}
