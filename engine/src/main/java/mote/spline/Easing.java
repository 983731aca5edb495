package mote.spline;

import org.jspecify.annotations.Nullable;

/** Changes the pace of a journey from 0 to 1. */
public interface Easing {
    Track track();

    /** An easing's track, or the parameter unchanged if there is none. */
    static Track orNone(@Nullable Easing easing) {
        return easing == null ? t -> t : easing.track();
    }
}
