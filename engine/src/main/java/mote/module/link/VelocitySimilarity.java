package mote.module.link;

import mote.base.math.ColumnMath;
import mote.spi.Column;
import mote.spi.LinkRule;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "The two are moving in the same direction. A particle at rest never passes.")
public record VelocitySimilarity(
        @Property(
                help = "The cosine of the angle between them is above this: 1 is parallel, −1 opposite.",
                initial = "0.8")
        float threshold)
        implements LinkRule {
    @Override
    public Kernel compile(Setup setup) {
        return (particles, from, to) -> {
            Column velocity = particles.velocity();
            float first = 1 / ColumnMath.length(velocity, from);
            float second = 1 / ColumnMath.length(velocity, to);
            float cosine = 0;
            for (int component = 0; component < 3; component++) {
                cosine += (velocity.lane(component)[from] * first) * (velocity.lane(component)[to] * second);
            }
            return cosine > threshold;
        };
    }
}
