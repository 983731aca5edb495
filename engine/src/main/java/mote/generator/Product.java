package mote.generator;

import mote.glsl.GpuGenerator;
import mote.glsl.Snippet;
import mote.math.Attributes;
import mote.math.Columns;
import mote.spi.Attribute;
import mote.spi.Column;
import mote.spi.Generator;
import mote.spi.Setup;

/**
 * A generator whose first three lanes are one generator's value times another's number. In the {@code confetti} dialect
 * the first one's seed serves for both.
 */
public interface Product<V> extends GpuGenerator<V> {
    Generator<V> base();

    Generator<Float> factor();

    @Override
    default Kernel compile(Setup setup, Attribute<V> attribute) {
        Kernel base = base().compile(setup, attribute);
        Kernel factor = factor().compile(setup, Attributes.NUMBER);
        int scratch = setup.scratch();
        return (births, values) -> {
            Column factors = births.scratch(scratch);
            base.generate(births, values);
            factor.generate(births, factors);
            Columns.scale(values, factors.x(), births.start(), births.end());
        };
    }

    @Override
    default void write(Snippet glsl, Attribute<V> attribute) {
        glsl.generated("base", base(), attribute)
                .generated("factor", factor(), Attributes.NUMBER)
                .code("value = vec4(base.xyz * factor.x, base.w);");
    }
}
