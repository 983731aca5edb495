package mote.module.generator;

import mote.spi.Generator;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;

@ModuleType(name = "BrightnessColor", help = "A colour times a brightness. Opacity is kept.")
public record ColorTimesBrightness(
        @Property(label = "Colour", help = "The colour.", initial = "{type: 'Constant', value: [1, 1, 1, 1]}")
        Generator<Rgba> colorGenerator,

        @Property(label = "Brightness", help = "What it is multiplied by.", initial = "{type: 'Constant', value: 1}")
        Generator<Float> brightnessGenerator)
        implements ProductGenerator<Rgba> {
    @Override
    public Generator<Rgba> base() {
        return colorGenerator;
    }

    @Override
    public Generator<Float> factor() {
        return brightnessGenerator;
    }
}
