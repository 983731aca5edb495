package mote.simulation.compile;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.module.shape.random.RandomDisc;
import mote.module.shape.random.Ring;
import mote.module.shape.random.SolidShape;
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

    /** Returns the shape that is compiled in a 2D project. The other methods take that one. */
    static @Nullable SpawnShape flattened(@Nullable SpawnShape shape) {
        return shape instanceof SolidShape solid ? solid.flattened() : shape;
    }

    static void writeShape(GlslSnippet glsl, SpawnShape shape) {
        if (isHorizontal(shape)) {
            glsl.code("spawnInfo.normal = p.position = vec3(p.position.x, -p.position.z, 0.0);");
        }
        glsl.require(AIMED).code("spawnInfo.normal = aimed(spawnInfo.normal, 1.0);");
    }

    static void writeVelocity(GlslSnippet glsl) {
        glsl.require(AIMED).code("p.velocity = aimed(p.velocity, length(p.velocity));");
    }

    /** Whether a shape is horizontal, and so is rotated to face the camera. */
    public static boolean isHorizontal(@Nullable Object shape) {
        return shape instanceof RandomDisc || shape instanceof Ring || shape instanceof Torus;
    }

    static CompiledSpawner of(CompiledSpawner spatial, @Nullable SpawnShape shape) {
        SpawnShape.Kernel shapeKernel = spatial.shape();
        return new CompiledSpawner(
                shapeKernel == null ? null : flat(shapeKernel, shape),
                spatial.position(),
                spatial.color(),
                spatial.rotation(),
                spatial.scale(),
                (births, velocity) -> {
                    spatial.velocity().generate(births, velocity);
                    projectAll(births, velocity);
                },
                spatial.spin(),
                spatial.phase(),
                spatial.lifetime(),
                spatial.hasPhase());
    }

    private static SpawnShape.Kernel flat(SpawnShape.Kernel spatial, @Nullable SpawnShape shape) {
        boolean horizontal = isHorizontal(shape);
        return (births, position, normal) -> {
            spatial.place(births, position, normal);
            if (horizontal) {
                rotateIntoPlane(births, position);
                // A disc's own normal would point at the camera.
                ColumnMath.copy(position, normal, births.start(), births.end());
            }
            for (int i = births.start(); i < births.end(); i++) {
                project(normal, i, 1);
            }
        };
    }

    /** Rotates a quarter turn about X, so that an arc runs anticlockwise from +X. */
    private static void rotateIntoPlane(Births births, Column points) {
        for (int i = births.start(); i < births.end(); i++) {
            points.set(i, points.x()[i], -points.z()[i], 0);
        }
    }

    /** Projects vectors into the plane, keeping their lengths. */
    private static void projectAll(Births births, Column vectors) {
        for (int i = births.start(); i < births.end(); i++) {
            if (vectors.z()[i] != 0) {
                project(vectors, i, ColumnMath.length(vectors, i));
            }
        }
    }

    /** Projects a vector into the plane, at a length. One that lies along Z becomes zero. */
    private static void project(Column vectors, int index, float length) {
        float x = vectors.x()[index];
        float y = vectors.y()[index];
        float planarLength = FloatMath.length(x, y, 0);
        float factor = planarLength > 0 ? length / planarLength : 0;
        vectors.set(index, x * factor, y * factor, 0);
    }
}
