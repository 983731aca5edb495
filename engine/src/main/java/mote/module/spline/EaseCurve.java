package mote.module.spline;

import java.util.List;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Vec3;

@ModuleType(help = "Eases by the height of a curve of your own. Its input is not clamped.")
public record EaseCurve(
        @Property(help = "How the points are interpolated.") Interpolator interpolator,

        @Property(help = "Control points, of which only Y counts.", initial = "[[0, 0, 0], [0, 1, 0]]")
        List<Vec3> path)
        implements Easing {
    @Override
    public SplineFunction function() {
        return interpolator.fitAxis(path, 1);
    }
}
