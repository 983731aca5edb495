package mote.model.collision;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

@MoteOnly
@ModuleType(name = "Sphere", help = "A solid sphere.")
public record SolidSphere(
        @Property(help = "Its centre.", unit = "m") Vec3 origin,

        @Property(help = "Its radius.", unit = "m", min = 0, initial = "1")
        float radius)
        implements ColliderShape, ColliderShape.Surface, GpuModule, Outlined {
    @Override
    public Surface surface() {
        return this;
    }

    @Override
    public boolean contains(Vector3fc point) {
        return point.distanceSquared(origin.x(), origin.y(), origin.z()) < radius * radius;
    }

    @Override
    public float sweep(Vector3fc from, Vector3fc move, float margin, Vector3f normal) {
        from.sub(origin.x(), origin.y(), origin.z(), normal);
        // Computed in doubles, because a fast particle and a small sphere make these the difference of two large, close
        // numbers.
        double approach = -((double) normal.x * move.x() + (double) normal.y * move.y() + (double) normal.z * move.z());
        double clearance = squared(normal) - (double) (radius + margin) * (radius + margin);
        double discriminant = approach * approach - squared(move) * clearance;
        if (!(approach > 0) || discriminant < 0) {
            return Float.POSITIVE_INFINITY;
        }
        float fraction = (float) Math.max((approach - Math.sqrt(discriminant)) / squared(move), 0);
        normal.add(move.x() * fraction, move.y() * fraction, move.z() * fraction)
                .normalize();
        return fraction;
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("origin", origin).let("radius", radius).code("""
            vec3 offset = from - origin;
            inside = dot(offset, offset) < radius * radius;
            if (dot(offset, move) < 0.0) {
                // Measured from the closest approach, which needs no doubles.
                float closest = -dot(offset, move) / dot(move, move);
                vec3 miss = offset + move * closest;
                float depth = (radius + margin) * (radius + margin) - dot(miss, miss);
                if (depth >= 0.0) {
                    ratio = max(closest - sqrt(depth / dot(move, move)), 0.0);
                    normal = normalize(offset + move * ratio);
                }
            }
            """);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.sphere(outline, "radius", radius);
    }

    private static double squared(Vector3fc vector) {
        return (double) vector.x() * vector.x() + (double) vector.y() * vector.y() + (double) vector.z() * vector.z();
    }
}
