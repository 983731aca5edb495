package mote.module.ribbon;

import java.util.List;
import mote.module.spline.Easing;
import mote.module.spline.Interpolator;
import mote.module.spline.SplineFunction;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

@ModuleType(name = "Path", help = "The straight line, bent by a curve of your own.")
public record PathRibbon(
        @Property(
                help = "Offsets from the line: X sideways, Y upward and Z forward.",
                unit = "m",
                initial = "[[0, 0, 0], [0, 1, 0], [0, 0, 0]]")
        List<Vec3> path,

        @Property(help = "How the points are interpolated.", initial = "{type: 'Bezier', pointsPerSegment: 3}")
        Interpolator interpolator,

        @Property(help = "Bunches the points towards one end.") @Nullable
        Easing easing)
        implements RibbonGenerator {
    @Override
    public Kernel compile(Setup setup) {
        SplineFunction ease = Easing.orIdentity(easing);
        SplineFunction[] bend = interpolator.fitAxes(path);
        return (strand, points) -> {
            for (int i = strand.start(); i < strand.end(); i++) {
                float t = ease.at(strand.along(i));
                RibbonFrame.along(strand, t, points, i);
                RibbonFrame.displace(strand, bend[0].at(t), bend[1].at(t), bend[2].at(t), points, i);
            }
        };
    }
}
