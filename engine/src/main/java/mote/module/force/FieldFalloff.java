package mote.module.force;

import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.outline.OutlineShapes;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.Outline;
import mote.spi.Property;
import mote.spi.Vec3;

/** The range of a field, and how it weakens with distance. */
public record FieldFalloff(
        @Property(help = "The field's centre.", unit = "m") Vec3 origin,

        @Property(
                help = "Its range. At 0 a constant field has no limit, and the others have a range of 1 m.",
                unit = "m",
                min = 0,
                initial = "5")
        float radius,

        @Property(label = "Attenuation", help = "How it weakens towards the edge.")
        Falloff falloff) {

    /** Powers of 1 − (distance / radius)². */
    public enum Falloff {
        CONSTANT,
        LINEAR,
        QUADRATIC,
        CUBIC
    }

    /** Within a millimetre of an axis, the outward direction is undefined. */
    private static final float ON_AXIS_SQUARED = 1e-6f;

    /**
     * Writes each body's offset from the origin and, in the fourth component, its weight: from 1 at the origin to 0
     * beyond the radius.
     */
    private void computeOffsets(Bodies bodies, Column offset) {
        int start = bodies.start();
        int end = bodies.end();
        shift(bodies.position().x(), -origin.x(), offset.x(), start, end);
        shift(bodies.position().y(), -origin.y(), offset.y(), start, end);
        shift(bodies.position().z(), -origin.z(), offset.z(), start, end);
        float[] x = offset.x();
        float[] y = offset.y();
        float[] z = offset.z();
        float[] weight = offset.w();
        float radiusSquared = radius == 0 ? 1 : radius * radius;
        for (int i = start; i < end; i++) {
            weight[i] = 1 - FloatMath.lengthSquared(x[i], y[i], z[i]) / radiusSquared;
        }
        if (falloff == Falloff.CONSTANT) {
            for (int i = start; i < end; i++) {
                weight[i] = radius != 0 && weight[i] < 0 ? 0 : 1;
            }
            return;
        }
        for (int i = start; i < end; i++) {
            float remaining = FloatMath.max(0, weight[i]);
            weight[i] = falloff == Falloff.LINEAR
                    ? remaining
                    : falloff == Falloff.QUADRATIC ? remaining * remaining : remaining * remaining * remaining;
        }
    }

    private static void shift(float[] values, float by, float[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = values[i] + by;
        }
    }

    /** Accelerates straight away from the origin, or towards it if the strength is negative. */
    void push(Bodies bodies, float strength, Column work, Column acceleration) {
        int start = bodies.start();
        int end = bodies.end();
        computeOffsets(bodies, work);
        ColumnMath.copy(work, acceleration, start, end);
        ColumnMath.lengths(acceleration, work.x(), start, end);
        ColumnMath.invert(work.x(), start, end);
        ColumnMath.scale(acceleration, work.x(), start, end);
        ColumnMath.setScaled(acceleration, acceleration, strength, start, end);
        ColumnMath.scale(acceleration, work.w(), start, end);
    }

    /**
     * Writes each body's offset from the line through the origin along a unit axis, with its weight in the fourth
     * component. The weight is 0 on the line. The distances from it go in an array of their own.
     */
    void computeRadialOffsets(Vec3 axis, Bodies bodies, Column radial, float[] distances) {
        int start = bodies.start();
        int end = bodies.end();
        computeOffsets(bodies, radial);
        ColumnMath.dot(radial, axis, distances, start, end);
        for (int component = 0; component < 3; component++) {
            float along = component == 0 ? axis.x() : component == 1 ? axis.y() : axis.z();
            float[] offset = radial.lane(component);
            for (int i = start; i < end; i++) {
                offset[i] -= along * distances[i];
            }
        }
        ColumnMath.lengths(radial, distances, start, end);
        float[] weight = radial.w();
        for (int i = start; i < end; i++) {
            if (distances[i] * distances[i] < ON_AXIS_SQUARED) {
                weight[i] = 0;
            }
        }
    }

    /** The shader version of {@link #push}. */
    void writePush(GlslSnippet glsl, float strength) {
        writeWeight(glsl).let("strength", strength).code("push = normalize(offset) * strength * weight;");
    }

    /** The shader version of {@link #computeRadialOffsets}: declares {@code up}, {@code radial} and {@code weight}. */
    GlslSnippet writeAround(GlslSnippet glsl, Vec3 axis) {
        return writeWeight(glsl)
                .let("up", axis.unit())
                .let("onAxis", ON_AXIS_SQUARED)
                .code("""
                    vec3 radial = offset - up * dot(offset, up);
                    weight = dot(radial, radial) < onAxis ? 0.0 : weight;
                    """);
    }

    private GlslSnippet writeWeight(GlslSnippet glsl) {
        return glsl.let("origin", origin)
                .let("reach", radius)
                .let("power", List.of(Falloff.values()).indexOf(falloff))
                .code("""
                    vec3 offset = p.position - origin;
                    float left = 1.0 - dot(offset, offset) / (reach == 0.0 ? 1.0 : reach * reach);
                    float weight = reach != 0.0 && left < 0.0 ? 0.0 : 1.0;
                    for (int i = 0; i < power; i++) {
                        weight *= max(left, 0.0);
                    }
                    """);
    }

    /** Draws the sphere of a field that holds this as its {@code spatialInfluence}. */
    void outline(Outline outline) {
        if (radius > 0) {
            OutlineShapes.sphere(outline, "spatialInfluence/radius", radius);
        }
    }
}
