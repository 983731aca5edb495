package mote.module.link;

import mote.base.math.ColumnMath;
import mote.spi.LinkRule;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "Distance", help = "The two are within a range of distances.")
public record DistanceRule(
        @Property(help = "The minimum distance between them.", unit = "m")
        float minimumDistance,

        @Property(help = "The maximum distance between them.", unit = "m", initial = "1")
        float maximumDistance)
        implements LinkRule {
    @Override
    public Kernel compile(Setup setup) {
        float nearest = minimumDistance * minimumDistance;
        float farthest = maximumDistance * maximumDistance;
        return (particles, from, to) -> {
            float squared = ColumnMath.distanceSquared(particles.position(), from, to);
            return squared <= farthest && squared >= nearest;
        };
    }
}
