package mote.model.project;

import java.util.List;
import mote.kernel.outline.InternalOutline;
import mote.kernel.schema.MoteOnly;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** The streak that a particle leaves. */
public record Trail(
        @Property(label = "Persistence", help = "How long it outlasts its particle.", unit = "s", min = 0)
        float persistenceLifetime,

        @Property(
                label = "Point spacing",
                help = "A point is added once the particle has moved this far.",
                unit = "m",
                min = 0,
                initial = "0.05")
        float minimumSpawnDistance,

        @Property(label = "Point interval", help = "A point is also added after this long.", unit = "s", min = 0)
        @Nullable
        Float maximumSpawnTime,

        @Property(label = "Max points", help = "The maximum number of points that it keeps.", initial = "32") @Nullable
        Integer maximumSegmentCount,

        @Property(label = "Style", help = "How it looks.") PathStyle pathConfiguration,

        @MoteOnly
        @Property(
                help =
                        "Span two points that rotate with the particle, as a sword trail does, instead of facing the camera.")
        @Nullable
        Blade blade) {

    /** Two points in the particle's own frame. The style's thickness is not used, but its width curve is. */
    public record Blade(
            @Property(help = "The trail's inner edge.", unit = "m", initial = "[0, 0.2, 0]")
            Vec3 hilt,

            @Property(help = "The trail's outer edge.", unit = "m", initial = "[0, 1, 0]")
            Vec3 tip)
            implements Outlined {
        @Override
        public void outline(Outline outline) {
            Outline unscaled = InternalOutline.of(outline).unscaled();
            unscaled.line(List.of(hilt, tip));
            unscaled.pointHandle("hilt", "blade hilt");
            unscaled.pointHandle("tip", "blade tip");
        }
    }
}
