package mote.module.link;

import mote.spi.LinkRule;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "Connection", help = "Neither particle has too many links yet. Use it as a connection rule only.")
public record MaxConnectionsRule(
        @Property(help = "The maximum number of links for each particle.", initial = "2")
        int maximumConnectionCount) implements LinkRule {
    @Override
    public Kernel compile(Setup setup) {
        long limit = Math.max(Integer.toUnsignedLong(maximumConnectionCount), 1);
        return (particles, from, to) -> particles.partners(from) < limit && particles.partners(to) < limit;
    }
}
