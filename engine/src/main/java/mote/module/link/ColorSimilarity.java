package mote.module.link;

import mote.base.math.FloatMath;
import mote.spi.Column;
import mote.spi.LinkRule;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "The two are close in colour, opacity included.")
public record ColorSimilarity(
        @Property(help = "The distance between their colours is less than this.", initial = "0.3")
        float threshold) implements LinkRule {
    @Override
    public Kernel compile(Setup setup) {
        return (particles, from, to) -> {
            Column color = particles.color();
            float r = color.x()[from] - color.x()[to];
            float g = color.y()[from] - color.y()[to];
            float b = color.z()[from] - color.z()[to];
            float a = color.w()[from] - color.w()[to];
            return FloatMath.sqrt((r * r + g * g) + (b * b + a * a)) < threshold;
        };
    }
}
