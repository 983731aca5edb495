package mote.module.link;

import java.util.List;
import mote.spi.Dice;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "Random", help = "Tries a few random pairs every step.")
public record RandomLinker(
        @Property(help = LinkerHelpers.CONNECTION_HELP) List<LinkRule> connectionRules,
        @Property(help = LinkerHelpers.VALIDATION_HELP) List<LinkRule> validationRules,

        @Property(help = "How many pairs it tries in a step.", initial = "1")
        int connectionCount,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements Linker {
    @Override
    public Kernel compile(Setup setup) {
        int stream = setup.randomStream(seed);
        return links -> {
            Dice random = links.dice(stream, 0);
            for (long left = Math.min(Integer.toUnsignedLong(connectionCount), links.count()); left > 0; left--) {
                int from = (int) random.below(links.count());
                LinkerHelpers.linkIfEligible(links, from, (int) random.below(links.count()));
            }
        };
    }
}
