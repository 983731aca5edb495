package mote.spline;

/** One coordinate as a function of a parameter. Safe to share between threads. */
public interface Track {
    Track ZERO = _ -> 0;

    float at(float t);
}
