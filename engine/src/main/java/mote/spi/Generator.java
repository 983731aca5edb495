package mote.spi;

/**
 * Generates one attribute of each new particle. A generic record that implements {@code Generator<V>} is offered for
 * every attribute; one that names a type, only for attributes of that type.
 *
 * @param <V> {@link Float}, {@link Vec3}, {@link Rgba} or {@link Rotation}
 */
public interface Generator<V> {
    Kernel compile(Setup setup, Attribute<V> attribute);

    /** A compiled generator. */
    interface Kernel {
        /** Writes the attribute for every new particle. The column may have more components than the attribute. */
        void generate(Births births, Column values);
    }
}
