package mote.simulation.compile;

import java.util.List;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Ribbon;
import mote.module.link.DistanceRule;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;

/**
 * A compiled ribbon configuration. Its kernels have their own resources, because ribbons can outlive their emitter.
 *
 * @param maxDistance the distance in metres beyond which no pair is joined; infinite without a distance rule
 */
public record CompiledRibbon(
        Ribbon source,
        KernelResources resources,
        Linker.Kernel linker,
        List<LinkRule.Kernel> connectionRules,
        List<LinkRule.Kernel> validationRules,
        RibbonGenerator.Kernel generator,
        float maxDistance) {
    static CompiledRibbon of(
            Ribbon ribbon, Asset<Linker> linker, Asset<RibbonGenerator> generator, KernelResources resources) {
        Setup setup = resources.setup(AssetLibrary.LINKERS, linker.id());
        return new CompiledRibbon(
                ribbon,
                resources,
                linker.value().compile(setup),
                linker.value().connectionRules().stream()
                        .map(rule -> rule.compile(setup))
                        .toList(),
                linker.value().validationRules().stream()
                        .map(rule -> rule.compile(setup))
                        .toList(),
                generator.value().compile(resources.setup(AssetLibrary.RIBBON_GENERATORS, generator.id())),
                linker.value().connectionRules().stream()
                        .map(rule -> rule instanceof DistanceRule distance
                                ? Math.abs(distance.maximumDistance())
                                : Float.POSITIVE_INFINITY)
                        .reduce(Float.POSITIVE_INFINITY, Math::min));
    }
}
