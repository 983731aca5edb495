package mote.module.spline;

import org.jspecify.annotations.Nullable;

/** Remaps progress from 0 to 1. */
public interface Easing {
    SplineFunction track();

    /** Returns an easing's function, or the identity if there is none. */
    static SplineFunction orNone(@Nullable Easing easing) {
        return easing == null ? t -> t : easing.track();
    }
}
