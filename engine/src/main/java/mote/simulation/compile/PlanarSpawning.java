package mote.simulation.compile;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.module.shape.random.Hemisphere;
import mote.module.shape.random.RandomDisc;
import mote.module.shape.random.RandomSphere;
import mote.module.shape.random.Ring;
import mote.module.shape.random.Torus;
import mote.spi.Births;
import mote.spi.Column;
import mote.spi.SpawnShape;
import org.jspecify.annotations.Nullable;

/**
 * Spawns particles in the XY plane. Merely dropping Z would turn a ring into a line and a sphere's surface into a disc,
 * and would slow particles at random.
 */
public final class PlanarSpawning {
    private static final String AIMED = """
        vec3 aimed(vec3 v, float size) {
            return v.xy == vec2(0.0) ? vec3(0.0) : vec3(normalize(v.xy) * size, 0.0);
        }
        """;

    private PlanarSpawning() {}

    static void writeShape(GlslSnippet glsl, SpawnShape shape) {
        if (standsUp(shape)) {
            glsl.code("spawnInfo.normal = p.position = vec3(p.position.x, -p.position.z, 0.0);");
        } else if (isBall(shape)) {
            glsl.code("p.position = aimed(p.position, length(p.position));");
        }
        glsl.needs(AIMED).code("spawnInfo.normal = aimed(spawnInfo.normal, 1.0);");
    }

    static void writeVelocity(GlslSnippet glsl) {
        glsl.needs(AIMED).code("p.velocity = aimed(p.velocity, length(p.velocity));");
    }

    private static boolean isBall(@Nullable SpawnShape shape) {
        return shape instanceof RandomSphere || shape instanceof Hemisphere;
    }

    /** Whether a shape is horizontal, and so is rotated to face the camera. */
    public static boolean standsUp(@Nullable Object shape) {
        return shape instanceof RandomDisc || shape instanceof Ring || shape instanceof Torus;
    }

    static CompiledSpawner of(CompiledSpawner solid, @Nullable SpawnShape shape) {
        SpawnShape.Kernel placing = solid.shape();
        return new CompiledSpawner(
                placing == null ? null : flat(placing, shape),
                solid.position(),
                solid.color(),
                solid.rotation(),
                solid.scale(),
                (births, velocity) -> {
                    solid.velocity().generate(births, velocity);
                    fold(births, velocity);
                },
                solid.spin(),
                solid.phase(),
                solid.lifetime(),
                solid.hasPhase());
    }

    private static SpawnShape.Kernel flat(SpawnShape.Kernel solid, @Nullable SpawnShape shape) {
        boolean level = standsUp(shape);
        boolean ball = isBall(shape);
        return (births, position, normal) -> {
            solid.place(births, position, normal);
            if (level) {
                standUp(births, position);
                // A disc's own normal would point at the camera.
                ColumnMath.copy(position, normal, births.start(), births.end());
            } else if (ball) {
                fold(births, position);
            }
            for (int i = births.start(); i < births.end(); i++) {
                aim(normal, i, 1);
            }
        };
    }

    /** Rotates a quarter turn about X, so that an arc runs anticlockwise from +X. */
    private static void standUp(Births births, Column points) {
        for (int i = births.start(); i < births.end(); i++) {
            points.set(i, points.x()[i], -points.z()[i], 0);
        }
    }

    /** Projects vectors into the plane, keeping their lengths. */
    private static void fold(Births births, Column vectors) {
        for (int i = births.start(); i < births.end(); i++) {
            if (vectors.z()[i] != 0) {
                aim(vectors, i, ColumnMath.length(vectors, i));
            }
        }
    }

    /** Projects a vector into the plane, at a length. One that lies along Z becomes zero. */
    private static void aim(Column vectors, int index, float length) {
        float x = vectors.x()[index];
        float y = vectors.y()[index];
        float seen = FloatMath.length(x, y, 0);
        float factor = seen > 0 ? length / seen : 0;
        vectors.set(index, x * factor, y * factor, 0);
    }
}
