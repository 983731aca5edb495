package mote.kernel.outline;

import mote.spi.Generator;

/** A generator that can name one representative value, so that an outline can be drawn without running it. */
public interface HasTypicalValue<V> extends Generator<V> {
    static <V> V of(Generator<V> generator, V otherwise) {
        return generator instanceof HasTypicalValue<V> known ? known.typicalValue() : otherwise;
    }

    V typicalValue();
}
