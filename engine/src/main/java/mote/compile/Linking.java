package mote.compile;

import java.util.List;
import mote.project.Asset;
import mote.project.Library;
import mote.project.Ribbon;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;

/** A compiled ribbon configuration. Its kernels have needs of their own, as ribbons can outlive their emitter. */
public record Linking(
        Ribbon source,
        Needs needs,
        Linker.Kernel linker,
        List<LinkRule.Kernel> connectionRules,
        List<LinkRule.Kernel> validationRules,
        RibbonGenerator.Kernel generator) {
    static Linking of(Ribbon ribbon, Asset<Linker> linker, Asset<RibbonGenerator> generator, Needs needs) {
        Setup setup = needs.setup(Library.LINKERS, linker.id());
        return new Linking(
                ribbon,
                needs,
                linker.value().compile(setup),
                linker.value().connectionRules().stream()
                        .map(rule -> rule.compile(setup))
                        .toList(),
                linker.value().validationRules().stream()
                        .map(rule -> rule.compile(setup))
                        .toList(),
                generator.value().compile(needs.setup(Library.RIBBON_GENERATORS, generator.id())));
    }
}
