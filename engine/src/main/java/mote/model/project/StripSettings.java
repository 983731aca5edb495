package mote.model.project;

import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** The settings of one strip through an emitter's particles. Each particle gives it a point, a width and a colour. */
public record StripSettings(
        @RefersTo(AssetLibrary.IMAGES) @Property(label = "Image", help = "A texture along its length.") @Nullable
        Integer imageId,

        @Property(
                help = "Repeat the texture every so many metres, instead of stretching it once.",
                unit = "m",
                min = 0,
                initial = "1")
        @Nullable
        Float tileLength,

        @Property(
                help = "The number of points added between each pair, on a smooth curve.",
                min = 0,
                max = 16,
                initial = "2")
        int smoothing) {}
