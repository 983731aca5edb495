package mote.module.link;

import java.util.List;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "Chain", help = "Joins each particle to the next one spawned. Spawn at most one particle a step.")
public record ChainLinker(
        @Property(help = LinkerHelpers.CONNECTION_HELP) List<LinkRule> connectionRules,
        @Property(help = LinkerHelpers.VALIDATION_HELP) List<LinkRule> validationRules)
        implements Linker {
    @Override
    public Kernel compile(Setup setup) {
        return links -> {
            int[] bySpawnTime = links.indices();
            for (int i = 0; i < links.count(); i++) {
                bySpawnTime[i] = i;
            }
            IntroSort.sort(bySpawnTime, links.count(), links.birthTime());
            for (int i = 1; i < links.count(); i++) {
                LinkerHelpers.linkIfEligible(links, bySpawnTime[i - 1], bySpawnTime[i]);
            }
        };
    }
}
