package mote.spi;

/** Decides how many particles an emitter bears, and when. */
public interface EmissionPattern {
    Kernel compile(Setup setup);

    /** A compiled pattern. */
    interface Kernel {
        /** Called once a step for each running emitter. */
        void emit(Emission emission);
    }
}
