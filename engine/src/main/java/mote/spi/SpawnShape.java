package mote.spi;

/** Places newborns around their emitter. */
public interface SpawnShape {
    Kernel compile(Setup setup);

    /** A compiled shape. */
    interface Kernel {
        /** Writes every newborn's position relative to the emitter, and the shape's unit normal there. */
        void place(Births births, Column position, Column normal);
    }
}
