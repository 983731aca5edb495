package mote.module.generator;

import mote.base.math.ColumnMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.HasTypicalValue;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "The same value for every particle.")
public record Constant<V>(
        @Property(help = "What every particle gets.") V value) implements GpuGenerator<V>, HasTypicalValue<V> {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        return always(LiveVector.of(setup, this, "value", value, attribute));
    }

    static Kernel always(LiveVector value) {
        return (births, values) -> ColumnMath.fill(values, births.start(), births.end(), value.get(births));
    }

    @Override
    public V typicalValue() {
        return value;
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.let("always", attribute.pack(value)).code("value = always;");
    }
}
