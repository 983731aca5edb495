package mote.spi;

/** Shapes a ribbon between its two particles. */
public interface RibbonGenerator {
    Kernel compile(Setup setup);

    /** A compiled ribbon generator. */
    interface Kernel {
        /** Writes the position of every inner point in the range. */
        void shape(Strand strand, Column points);
    }
}
