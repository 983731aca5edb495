package mote.spi;

/** Positions new particles around their emitter. */
public interface SpawnShape {
    Kernel compile(Setup setup);

    /** A compiled shape. */
    interface Kernel {
        /** Writes every new particle's position relative to the emitter, and the shape's unit normal there. */
        void place(Births births, Column position, Column normal);
    }
}
