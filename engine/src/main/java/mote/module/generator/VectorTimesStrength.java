package mote.module.generator;

import mote.spi.Generator;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Vec3;

@ModuleType(
        name = "ValueStrength",
        help = "A vector times a number: a direction and a speed, or a size that stays in proportion.")
public record VectorTimesStrength(
        @Property(label = "Vector", help = "The vector.", initial = "{type: 'Constant', value: [1, 1, 1]}")
        Generator<Vec3> valueGenerator,

        @Property(label = "Strength", help = "What it is multiplied by.", initial = "{type: 'Constant', value: 1}")
        Generator<Float> strengthGenerator)
        implements ProductGenerator<Vec3> {
    @Override
    public Generator<Vec3> base() {
        return valueGenerator;
    }

    @Override
    public Generator<Float> factor() {
        return strengthGenerator;
    }
}
