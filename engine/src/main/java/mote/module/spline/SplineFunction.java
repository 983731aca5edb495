package mote.module.spline;

/** One coordinate as a function of a parameter. Safe to share between threads. */
public interface SplineFunction {
    SplineFunction ZERO = x -> 0;

    float at(float t);
}
