package mote.module.link;

import java.util.List;
import mote.base.math.ColumnMath;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "Every step, joins each particle to the few nearest that it may still join.")
public record KNearestNeighbor(
        @Property(help = LinkerHelpers.CONNECTION_HELP) List<LinkRule> connectionRules,
        @Property(help = LinkerHelpers.VALIDATION_HELP) List<LinkRule> validationRules,

        @Property(help = "How many each particle joins in a step.", initial = "3")
        int neighborCount)
        implements Linker {
    @Override
    public Kernel compile(Setup setup) {
        return links -> {
            int[] partners = links.indices();
            float[] distances = links.keys();
            for (int from = 0; from < links.count(); from++) {
                int found = 0;
                for (int i = 0, candidates = links.candidates(from, partners); i < candidates; i++) {
                    int to = partners[i];
                    if (links.eligible(from, to)) {
                        partners[found++] = to;
                        distances[to] = ColumnMath.distanceSquared(links.position(), from, to);
                    }
                }
                IntroSort.sort(partners, found, distances);
                for (int i = 0; i < Math.min(found, Integer.toUnsignedLong(neighborCount)); i++) {
                    links.link(from, partners[i]);
                }
            }
        };
    }
}
