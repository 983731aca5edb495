package mote.editor.action.adjust;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.kernel.schema.Node;
import mote.model.project.Spawner;
import mote.module.generator.AlongNormal;
import mote.module.generator.Constant;
import mote.module.generator.NormalVelocity;
import mote.module.generator.RandomOffsetAlongNormal;
import mote.module.generator.RandomRange;
import mote.module.generator.ScatteredNormalVelocity;
import mote.module.generator.SpreadOverBatch;
import mote.module.motion.CircleMotion;
import mote.module.motion.OrbitMotion;
import mote.module.shape.layout.Circle;
import mote.module.shape.layout.Cone;
import mote.module.shape.layout.ConeVolume;
import mote.module.shape.layout.Cylinder;
import mote.module.shape.layout.CylinderVolume;
import mote.module.shape.layout.Disk;
import mote.module.shape.layout.Sphere;
import mote.module.shape.layout.SphereVolume;
import mote.module.shape.random.FillMode;
import mote.module.shape.random.RandomCone;
import mote.module.shape.random.RandomSphere;
import mote.module.shape.random.Ring;
import mote.spi.Generator;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Converts Confetti-only modules to their equivalents in the {@code mote} dialect. A module with no close equivalent,
 * such as a spiral or a tilted disc, is left as it is and still plays.
 */
final class DialectConversion {
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final float FULL_ARC = 360;

    private DialectConversion() {}

    /** Returns the node's equivalent, or its own value if it has none. */
    static @Nullable Object of(Node node) {
        // Derived from the path, so that no two replacements sample the same numbers.
        long seed = Math.floorMod(node.address().toString().hashCode(), 100_000);
        return switch (node.value()) {
            case Sphere(float radius) when radius >= 0 -> new RandomSphere(radius, FillMode.SURFACE, FULL_ARC, seed);
            case SphereVolume(float radius)
            when radius >= 0 -> new RandomSphere(radius, FillMode.VOLUME, FULL_ARC, seed);
            case Circle(float radius, Vec3 axis) when isUp(axis) -> new Ring(radius, 0, FULL_ARC, seed);
            case Disk(float radius, Vec3 axis) when isUp(axis) -> new Ring(radius, radius, FULL_ARC, seed);
            case SpawnShape shape when !followsNormals(node) -> cylinderOrCone(shape, seed);
            case SpreadOverBatch<?> linear -> new RandomRange<>(linear.from(), linear.to(), seed);
            case NormalVelocity(float strength) when isVelocity(node) -> outward(node, strength, 0, seed);
            case ScatteredNormalVelocity burst
            when isVelocity(node) -> outward(node, burst.strength(), Math.abs(burst.maximumAngle()), seed);
            case OrbitMotion orbit
            when orbit.origin().length() == 0 && orbit.axis().length() == 1 ->
                new CircleMotion(orbit.axis(), orbit.radius(), orbit.speed());
            case null, default -> node.value();
        };
    }

    /**
     * Converts cylinders and cones. The shape is the same, but the normals point up where Confetti's point sideways.
     */
    private static SpawnShape cylinderOrCone(SpawnShape shape, long seed) {
        return switch (shape) {
            case Cylinder(float height, float radius, Vec3 axis)
            when isUp(axis) && height >= 0 -> new RandomCone(radius, 0, height, FillMode.SURFACE, FULL_ARC, seed);
            case CylinderVolume(float height, float radius, Vec3 axis)
            when isUp(axis) && height >= 0 -> new RandomCone(radius, 0, height, FillMode.VOLUME, FULL_ARC, seed);
            case Cone(float height, float radius, Vec3 axis)
            when isUp(axis) && height > 0 ->
                new RandomCone(0, degrees(radius / height), height, FillMode.SURFACE, FULL_ARC, seed);
            case ConeVolume(float height, float radius, Vec3 axis)
            when isUp(axis) && height > 0 ->
                new RandomCone(0, degrees(radius / height), height, FillMode.VOLUME, FULL_ARC, seed);
            default -> shape;
        };
    }

    /**
     * Confetti adds a particle's position in the shape to its velocity. Only in a round shape is that along the normal
     * too. The scatter is the half-width of a cube about the normal's tip.
     */
    private static @Nullable Object outward(Node velocity, float strength, float scatter, long seed) {
        Generator<Float> speed = switch (spawnerOf(velocity).spawnShape()) {
            case Sphere(float radius) -> new Constant<>(strength + radius);
            case Circle circle -> new Constant<>(strength + circle.radius());
            case SphereVolume(float radius) -> new RandomRange<>(strength, strength + radius, seed + 1);
            case Disk disk -> new RandomRange<>(strength, strength + disk.radius(), seed + 1);
            case null, default -> null;
        };
        return speed == null ? velocity.value() : new AlongNormal(speed, degrees(scatter), seed);
    }

    private static boolean followsNormals(Node shape) {
        List<Object> values = new ArrayList<>();
        Objects.requireNonNull(shape.parent())
                .walk(node -> Optional.ofNullable(node.value()).ifPresent(values::add));
        return values.stream()
                .anyMatch(value -> value instanceof NormalVelocity
                        || value instanceof ScatteredNormalVelocity
                        || value instanceof RandomOffsetAlongNormal
                        || value instanceof AlongNormal);
    }

    private static boolean isVelocity(Node generator) {
        return generator.address().last().equals("linearVelocityAttributeGenerator");
    }

    private static Spawner spawnerOf(Node attribute) {
        return (Spawner) Objects.requireNonNull(
                Objects.requireNonNull(attribute.parent()).value());
    }

    private static boolean isUp(Vec3 axis) {
        return axis.unit().equals(UP);
    }

    private static float degrees(float slope) {
        return (float) Math.toDegrees(Math.atan(slope));
    }
}
