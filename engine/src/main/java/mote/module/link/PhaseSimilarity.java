package mote.module.link;

import mote.spi.LinkRule;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "The two are close in phase.")
public record PhaseSimilarity(
        @Property(help = "Their phases differ by less than this.", initial = "0.5")
        float threshold) implements LinkRule {
    @Override
    public Kernel compile(Setup setup) {
        return (particles, from, to) ->
                Math.abs(particles.phase()[from] - particles.phase()[to]) < threshold;
    }
}
