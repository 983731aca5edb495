package mote.module.generator;

import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.spi.Attribute;
import mote.spi.Column;
import mote.spi.Generator;
import mote.spi.Setup;

/**
 * A generator whose first three components are one generator's value times another's number. In the {@code confetti}
 * dialect both use the first one's seed.
 */
public interface ProductGenerator<V> extends GpuGenerator<V> {
    Generator<V> base();

    Generator<Float> factor();

    @Override
    default Kernel compile(Setup setup, Attribute<V> attribute) {
        Kernel base = base().compile(setup, attribute);
        Kernel factor = factor().compile(setup, AttributeTypes.NUMBER);
        int scratch = setup.scratch();
        return (births, values) -> {
            Column factors = births.scratch(scratch);
            base.generate(births, values);
            factor.generate(births, factors);
            ColumnMath.scale(values, factors.x(), births.start(), births.end());
        };
    }

    @Override
    default void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.generated("base", base(), attribute)
                .generated("factor", factor(), AttributeTypes.NUMBER)
                .code("value = vec4(base.xyz * factor.x, base.w);");
    }
}
