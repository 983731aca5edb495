package mote.render.pass;

import mote.draw.DrawList;
import mote.draw.SceneLight;
import mote.render.element.LightList;
import mote.spi.Vec3;

/** Writes a frame's lights as {@code lighting.glsl} reads them. */
final class LightTable {
    private LightTable() {}

    /** Returns the texel at which they start. */
    static int write(SceneLight scene, LightList points, FloatWriter table) {
        int first = table.alignTo(4).length() / 4;
        Vec3 toSun = scene.toSun();
        float inverse = 1 / Math.max(toSun.length(), 1e-30f);
        table.put(
                toSun.x() * inverse,
                toSun.y() * inverse,
                toSun.z() * inverse,
                (float) points.length() / DrawList.LIGHT_FLOATS);
        table.put(scene.sun())
                .put(0)
                .put(scene.sky())
                .put(0)
                .put(scene.ground())
                .put(0);
        int at = table.skip(points.length());
        System.arraycopy(points.array(), 0, table.array(), at, points.length());
        return first;
    }
}
