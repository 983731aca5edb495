package mote.module.link;

import java.util.List;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(name = "Target", help = "Joins every particle to one particular particle, while that lives.")
public record TargetLinker(
        @Property(help = LinkerHelpers.CONNECTION_HELP) List<LinkRule> connectionRules,
        @Property(help = LinkerHelpers.VALIDATION_HELP) List<LinkRule> validationRules,

        @Property(label = "Particle number", help = "Which particle, counting from 0 in spawn order.")
        int targetParticleId)
        implements Linker {
    @Override
    public Kernel compile(Setup setup) {
        return links -> {
            // The high half of a mote particle's id stands for its emitter.
            for (int i = 0; i < links.count(); i++) {
                if ((int) links.id(i) == targetParticleId) {
                    LinkerHelpers.linkAllTo(links, i);
                }
            }
        };
    }
}
