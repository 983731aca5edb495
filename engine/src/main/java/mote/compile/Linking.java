package mote.compile;

import java.util.List;
import mote.link.Distance;
import mote.project.Asset;
import mote.project.Library;
import mote.project.Ribbon;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;

/**
 * A compiled ribbon configuration. Its kernels have needs of their own, as ribbons can outlive their emitter.
 *
 * @param reach metres beyond which no pair is joined; infinite without a distance rule
 */
public record Linking(
        Ribbon source,
        Needs needs,
        Linker.Kernel linker,
        List<LinkRule.Kernel> connectionRules,
        List<LinkRule.Kernel> validationRules,
        RibbonGenerator.Kernel generator,
        float reach) {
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
                generator.value().compile(needs.setup(Library.RIBBON_GENERATORS, generator.id())),
                linker.value().connectionRules().stream()
                        .map(rule -> rule instanceof Distance distance
                                ? Math.abs(distance.maximumDistance())
                                : Float.POSITIVE_INFINITY)
                        .reduce(Float.POSITIVE_INFINITY, Math::min));
    }
}
