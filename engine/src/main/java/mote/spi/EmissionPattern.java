package mote.spi;

/** Decides how many particles an emitter spawns, and when. */
public interface EmissionPattern {
    Kernel compile(Setup setup);

    /** A compiled pattern. */
    interface Kernel {
        /** Called once per step for each emitter instance. */
        void emit(Emission emission);
    }
}
