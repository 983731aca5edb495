package mote.module.link;

import java.util.List;
import mote.base.math.FloatMath;
import mote.spi.Column;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(name = "Origin", help = "Joins every particle to the one nearest a point.")
public record OriginLinker(
        @Property(help = LinkerHelpers.CONNECTION_HELP) List<LinkRule> connectionRules,
        @Property(help = LinkerHelpers.VALIDATION_HELP) List<LinkRule> validationRules,
        @Property(help = "The point.", unit = "m") Vec3 origin)
        implements Linker {
    @Override
    public Kernel compile(Setup setup) {
        return links -> {
            Column position = links.position();
            int hub = 0;
            float best = Float.MAX_VALUE;
            for (int i = 0; i < links.count(); i++) {
                float distance = FloatMath.lengthSquared(
                        position.x()[i] - origin.x(), position.y()[i] - origin.y(), position.z()[i] - origin.z());
                if (distance < best) {
                    best = distance;
                    hub = i;
                }
            }
            LinkerHelpers.linkAllTo(links, hub);
        };
    }
}
