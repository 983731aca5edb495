package mote.spi;

/** Changes particles' colour or size as they live. */
public interface VisualBehavior {
    Kernel compile(Setup setup);

    /** A compiled visual behaviour. */
    interface Kernel {
        void apply(Appearance particles);
    }
}
