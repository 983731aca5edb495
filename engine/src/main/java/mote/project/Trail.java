package mote.project;

import mote.spi.Property;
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

        @Property(label = "Most points", help = "The most points it keeps.", initial = "32") @Nullable
        Integer maximumSegmentCount,

        @Property(label = "Style", help = "How it looks.") PathStyle pathConfiguration) {}
