package mote.module.link;

import java.util.List;
import mote.base.math.ColumnMath;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "Every step, joins each particle to the nearest that it may still join.")
public record NearestNeighbor(
        @Property(help = LinkerHelpers.CONNECTION_HELP) List<LinkRule> connectionRules,
        @Property(help = LinkerHelpers.VALIDATION_HELP) List<LinkRule> validationRules)
        implements Linker {
    @Override
    public Kernel compile(Setup setup) {
        return links -> {
            int[] near = links.indices();
            for (int from = 0; from < links.count(); from++) {
                int nearest = -1;
                float best = Float.MAX_VALUE;
                for (int i = 0, candidates = links.candidates(from, near); i < candidates; i++) {
                    int to = near[i];
                    float distance = ColumnMath.distanceSquared(links.position(), from, to);
                    if (distance < best && links.eligible(from, to)) {
                        best = distance;
                        nearest = to;
                    }
                }
                if (nearest >= 0) {
                    links.link(from, nearest);
                }
            }
        };
    }
}
