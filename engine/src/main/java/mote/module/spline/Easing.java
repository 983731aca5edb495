package mote.module.spline;

import org.jspecify.annotations.Nullable;

/** Remaps progress from 0 to 1. */
public interface Easing {
    SplineFunction function();

    /** Returns an easing's function, or the identity if there is none. */
    static SplineFunction orIdentity(@Nullable Easing easing) {
        return easing == null ? t -> t : easing.function();
    }
}
