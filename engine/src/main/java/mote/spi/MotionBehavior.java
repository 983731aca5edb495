package mote.spi;

/** Offsets where a body is shown. The offset never feeds back into its position or velocity. */
public interface MotionBehavior {
    Kernel compile(Setup setup);

    /** A compiled motion behaviour. */
    interface Kernel {
        /** Writes every body's offset, in metres. */
        void offset(Bodies bodies, Column offset);
    }
}
