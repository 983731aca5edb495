package mote.module.link;

import mote.spi.LinkRule;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "The two are close in age.")
public record AgeSimilarity(
        @Property(help = "Their ages differ by less than this.", unit = "s", initial = "0.2")
        float threshold) implements LinkRule {
    @Override
    public Kernel compile(Setup setup) {
        return (particles, from, to) -> {
            float[] spawnTime = particles.birthTime();
            return Math.abs((particles.time() - spawnTime[from]) - (particles.time() - spawnTime[to])) < threshold;
        };
    }
}
