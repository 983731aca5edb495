package mote.module.spline;

import org.jspecify.annotations.Nullable;

/** Changes the pace of a journey from 0 to 1. */
public interface Easing {
    SplineFunction track();

    /** An easing's track, or the parameter unchanged if there is none. */
    static SplineFunction orNone(@Nullable Easing easing) {
        return easing == null ? t -> t : easing.track();
    }
}
