package mote.generator;

import mote.math.Columns;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "The same value for every particle.")
public record Constant<V>(
        @Property(help = "What every particle gets.") V value) implements Generator<V> {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        return always(attribute.pack(value));
    }

    static Kernel always(float[] packed) {
        return (births, values) -> Columns.fill(values, births.start(), births.end(), packed);
    }
}
