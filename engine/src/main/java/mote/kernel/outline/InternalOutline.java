package mote.kernel.outline;

import java.util.function.DoubleFunction;
import mote.spi.Outline;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** What built-in modules can draw beyond the public {@link Outline}. Every outline that the editor passes is one. */
public interface InternalOutline extends Outline {
    static InternalOutline of(Outline outline) {
        return (InternalOutline) outline;
    }

    /** Returns an outline whose lengths are multiplied by a factor. */
    Outline scaled(double factor);

    /** Returns an outline in world units, whatever the emitter's scale. */
    Outline unscaled();

    /** The size of a typical new particle of the emitter that is outlined. */
    Vec3 particleSize();

    /**
     * Adds a line from the origin to a point that is measured along the world's axes, and a handle at that point. If a
     * parameter sets the point, the handle edits the parameter's default.
     *
     * @param absolute whether the point is measured from the world's origin rather than from the outline's
     */
    void targetHandle(String property, String name, boolean absolute);

    /**
     * Draws a curve with a list of control points, which can be dragged, inserted and deleted.
     *
     * @param minPoints no point can be deleted from a list this short
     * @param curve gives the point at a fraction from 0 to 1; null if there are too few points for a curve
     */
    void pathHandles(String property, long minPoints, @Nullable DoubleFunction<Vec3> curve);
}
