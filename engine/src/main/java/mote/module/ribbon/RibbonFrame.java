package mote.module.ribbon;

import mote.base.math.Basis;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.spi.Column;
import mote.spi.Strand;

/** The straight line between a ribbon's ends, and the frame that bends are measured in. */
final class RibbonFrame {
    private RibbonFrame() {}

    /** Writes the point a fraction of the way along. */
    static void along(Strand strand, float fraction, Column points, int index) {
        for (int component = 0; component < 3; component++) {
            points.lane(component)[index] = FloatMath.mix(strand.from(component), strand.to(component), fraction);
        }
    }

    /** Moves a point off the line: sideways, upward and forward, in metres. */
    static void displace(Strand strand, float sideways, float upward, float forward, Column points, int index) {
        float ax = strand.to(0) - strand.from(0);
        float ay = strand.to(1) - strand.from(1);
        float az = strand.to(2) - strand.from(2);
        float inverse = FloatMath.inverseLength(ax, ay, az);
        ax *= inverse;
        ay *= inverse;
        az *= inverse;

        // The direction crossed with X if it is vertical, otherwise with Y.
        boolean vertical = Basis.isVertical(ay);
        float sx = vertical ? 0 : -az;
        float sy = vertical ? az : 0;
        float sz = vertical ? -ay : ax;
        inverse = FloatMath.inverseLength(sx, sy, sz);
        sx *= inverse;
        sy *= inverse;
        sz *= inverse;

        float ux = sy * az - ay * sz;
        float uy = sz * ax - az * sx;
        float uz = sx * ay - ax * sy;
        inverse = FloatMath.inverseLength(ux, uy, uz);
        ColumnMath.add(
                points,
                index,
                sx * sideways + ux * inverse * upward + ax * forward,
                sy * sideways + uy * inverse * upward + ay * forward,
                sz * sideways + uz * inverse * upward + az * forward);
    }
}
