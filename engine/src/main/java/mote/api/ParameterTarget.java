package mote.api;

/**
 * Something whose parameters a game can set. A value applies from the next step on. The overloads for one, three and
 * four numbers need no array, so they allocate nothing.
 */
public interface ParameterTarget {
    /**
     * Sets a parameter to one, three or four numbers. A number is clamped to its range.
     *
     * @throws IllegalArgumentException if there are none or more than four, one is not finite, or the parameter takes a
     *     gradient or a curve
     */
    void setParameter(String name, float... value);

    void setParameter(String name, float value);

    void setParameter(String name, float x, float y, float z);

    /** Sets a colour, in linear light. */
    void setParameter(String name, float red, float green, float blue, float alpha);

    void setParameter(String name, GradientValue gradient);

    void setParameter(String name, CurveValue curve);
}
