package mote.spi;

/** Accelerates particles or emitters. Fields act in order, each seeing the velocity that the last one left. */
public interface ForceField {
    Kernel compile(Setup setup);

    /** A compiled force field. */
    interface Kernel {
        /** Writes every body's acceleration, in metres a second squared. */
        void accelerate(Bodies bodies, Column acceleration);
    }
}
