package mote.force;

import java.util.List;
import mote.glsl.Snippet;
import mote.math.Floats;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.Property;
import mote.spi.Vec3;

/** How far a field reaches, and how it weakens on the way. */
public record Influence(
        @Property(help = "The field's centre.", unit = "m") Vec3 origin,

        @Property(
                help = "How far it reaches. At 0 a constant field has no limit, and the others reach 1 m.",
                unit = "m",
                min = 0,
                initial = "5")
        float radius,

        @Property(help = "How it weakens towards the edge.") Falloff falloff) {

    /** Powers of 1 − (distance / radius)². */
    public enum Falloff {
        CONSTANT,
        LINEAR,
        QUADRATIC,
        CUBIC
    }

    /** Within a millimetre of an axis there is no telling which way is outward. */
    private static final float ON_AXIS_SQUARED = 1e-6f;

    /** From 1 at the origin to 0 beyond the radius, for a point at this offset from the origin. */
    float weight(float x, float y, float z) {
        float distanceSquared = Floats.lengthSquared(x, y, z);
        float radiusSquared = radius * radius;
        if (radius != 0 && distanceSquared > radiusSquared) {
            return 0;
        }
        float left = Floats.max(0, 1 - (radius == 0 ? distanceSquared : distanceSquared / radiusSquared));
        return falloff == Falloff.CONSTANT
                ? 1
                : falloff == Falloff.LINEAR ? left : falloff == Falloff.QUADRATIC ? left * left : left * left * left;
    }

    /** Accelerates straight away from the origin, or towards it if the strength is negative. */
    void push(Bodies bodies, float strength, Column acceleration) {
        Column position = bodies.position();
        for (int i = bodies.start(); i < bodies.end(); i++) {
            float x = position.x()[i] - origin.x();
            float y = position.y()[i] - origin.y();
            float z = position.z()[i] - origin.z();
            float inverse = Floats.inverseLength(x, y, z);
            float weight = weight(x, y, z);
            acceleration.set(
                    i,
                    x * inverse * strength * weight,
                    y * inverse * strength * weight,
                    z * inverse * strength * weight);
        }
    }

    /**
     * Writes each body's offset from the line through the origin along a unit axis, with its weight in the fourth lane.
     * The weight is 0 on the line.
     */
    void measureAround(Vec3 axis, Bodies bodies, Column radial) {
        Column position = bodies.position();
        for (int i = bodies.start(); i < bodies.end(); i++) {
            float x = position.x()[i] - origin.x();
            float y = position.y()[i] - origin.y();
            float z = position.z()[i] - origin.z();
            float height = x * axis.x() + y * axis.y() + z * axis.z();
            float outX = x - axis.x() * height;
            float outY = y - axis.y() * height;
            float outZ = z - axis.z() * height;
            radial.set(i, outX, outY, outZ);
            radial.w()[i] = Floats.lengthSquared(outX, outY, outZ) < ON_AXIS_SQUARED ? 0 : weight(x, y, z);
        }
    }

    /** As {@link #push}. */
    void writePush(Snippet glsl, float strength) {
        writeWeight(glsl).let("strength", strength).code("push = normalize(offset) * strength * weight;");
    }

    /** As {@link #measureAround}: declares {@code up}, {@code radial} and {@code weight}. */
    Snippet writeAround(Snippet glsl, Vec3 axis) {
        return writeWeight(glsl)
                .let("up", axis.unit())
                .let("onAxis", ON_AXIS_SQUARED)
                .code("""
                    vec3 radial = offset - up * dot(offset, up);
                    weight = dot(radial, radial) < onAxis ? 0.0 : weight;
                    """);
    }

    private Snippet writeWeight(Snippet glsl) {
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
}
