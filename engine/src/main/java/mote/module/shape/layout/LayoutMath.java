package mote.module.shape.layout;

import mote.base.math.Basis;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.live.LiveNumber;
import mote.spi.Births;
import mote.spi.Column;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

/** Functions that the evenly laid-out shapes share. */
final class LayoutMath {
    /** In radians. Rotating by it repeatedly spreads points evenly, like a sunflower's seeds. */
    private static final float GOLDEN_ANGLE = (float) 2.39996323;

    private LayoutMath() {}

    /** Returns 0 for the first particle spawned in the step, up to 1 for the last. */
    static float progress(Births births, int index) {
        return births.total() == 1 ? 0 : (float) births.ordinal(index) / (births.total() - 1);
    }

    static float goldenAngle(Births births, int index) {
        return births.ordinal(index) * GOLDEN_ANGLE;
    }

    static float clampRadius(float radius) {
        return FloatMath.max(radius, 0.0001f);
    }

    static void setOutwardNormal(Column position, Column normal, int index) {
        ColumnMath.setDirection(normal, index, position.x()[index], position.y()[index], position.z()[index], 1);
    }

    /** Writes the unit normal of a surface that leans back along the axis by {@code lean} for each {@code run}. */
    static void setWallNormal(Basis basis, float angle, float run, float lean, Column normal, int index) {
        basis.polar(angle, run, -lean, normal, index);
        setOutwardNormal(normal, normal, index);
    }

    /** Returns how far from pole to pole a particle lies, between 0 and 1. */
    static float latitude(Births births, int index) {
        return (births.ordinal(index) + 0.5f) / births.total();
    }

    static void onSphere(Births births, int index, float radius, Column out) {
        float y = 1 - 2 * latitude(births, index);
        float ring = FloatMath.sqrt(1 - y * y);
        float angle = goldenAngle(births, index);
        out.set(index, ring * FloatMath.cos(angle) * radius, y * radius, ring * FloatMath.sin(angle) * radius);
    }

    static SpawnShape.Kernel cone(LiveNumber liveHeight, LiveNumber liveRadius, Vec3 axis, boolean narrowed) {
        Basis basis = Basis.forShape(axis);
        return (births, position, normal) -> {
            float height = liveHeight.get(births);
            float rim = clampRadius(liveRadius.get(births));
            for (int i = births.start(); i < births.end(); i++) {
                float progress = progress(births, i);
                float y = progress * height;
                float angle = goldenAngle(births, i);
                basis.polar(angle, y / height * rim * (narrowed ? FloatMath.sqrt(progress) : 1), y, position, i);
                setWallNormal(basis, angle, height, rim, normal, i);
            }
        };
    }

    static void checkCone(float height, Vec3 axis, ProblemReporter reporter) {
        reporter.checkDirection("axis", axis);
        if (height == 0) {
            reporter.warn("height", "is 0, which makes particles NaN and hides them; give it a height, or use a Disk");
        }
    }

    /** Declares {@code progress}, {@code latitude}, the {@code golden} angle and the point {@code onSphere}. */
    static GlslSnippet write(GlslSnippet glsl) {
        return glsl.usesSpawnIndex().let("goldenAngle", GOLDEN_ANGLE).code("""
            float progress = spawnInfo.total == 1 ? 0.0 : float(spawnInfo.ordinal) / float(spawnInfo.total - 1);
            float latitude = (float(spawnInfo.ordinal) + 0.5) / float(spawnInfo.total);
            precise float golden = float(spawnInfo.ordinal) * goldenAngle;
            vec3 onSphere = around(-golden, 2.0 * sqrt(latitude * (1.0 - latitude)), 1.0 - 2.0 * latitude);
            """);
    }

    /** Declares the same, and the {@code basis} and the {@code rim} of a shape about an axis. */
    static GlslSnippet write(GlslSnippet glsl, float radius, Vec3 axis) {
        return write(glsl).let("basis", Basis.forShape(axis)).let("rim", clampRadius(radius));
    }

    static void writeCone(GlslSnippet glsl, float height, float radius, Vec3 axis, boolean narrowed) {
        write(glsl, radius, axis)
                .let("height", height)
                .let("narrowed", narrowed)
                .code("""
                    p.position = polar(basis, golden, progress * rim * (narrowed ? sqrt(progress) : 1.0), progress * height);
                    spawnInfo.normal = normalize(polar(basis, golden, height, -rim));
                    """);
    }
}
