package mote.simulation.gpu;

/** Seconds between which all of an emitter's lifetimes lie. */
public record LifetimeRange(float shortest, float longest) {
    /** The share of particles that is still alive at an age, if lifetimes are spread evenly. */
    double survivors(double age) {
        return age < shortest ? 1 : age >= longest ? 0 : (longest - age) / (longest - shortest);
    }
}
