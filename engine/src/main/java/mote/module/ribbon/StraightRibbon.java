package mote.module.ribbon;

import mote.spi.ModuleType;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;

@ModuleType(name = "Segment", help = "A straight line.")
public record StraightRibbon() implements RibbonGenerator {
    @Override
    public Kernel compile(Setup setup) {
        return (strand, points) -> {
            for (int i = strand.start(); i < strand.end(); i++) {
                RibbonFrame.along(strand, strand.along(i), points, i);
            }
        };
    }
}
