package mote.simulation.gpu;

/** The range, in seconds, of all of an emitter's lifetimes. */
public record LifetimeRange(float shortest, float longest) {
    /** Returns the fraction of particles that are still alive at an age, if lifetimes are spread evenly. */
    double aliveFraction(double age) {
        return age < shortest ? 1 : age >= longest ? 0 : (longest - age) / (longest - shortest);
    }
}
