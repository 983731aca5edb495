package mote.render.element;

import mote.spi.Rgba;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * What an effect instance changes in all that it draws.
 *
 * @param hueShift degrees by which the hue of each pixel is turned, at the same saturation and value
 * @param tint multiplies the colour, after that, and the opacity
 * @param exposure multiplies the camera's
 * @param scale multiplies the distances over which it fades near the camera and near surfaces
 * @param deformation null unless the instance is mirrored or unevenly scaled
 */
public record InstanceStyle(
        float hueShift,
        Rgba tint,
        float exposure,
        float scale,
        @Nullable ViewDeformation deformation) {
    public static final InstanceStyle PLAIN = new InstanceStyle(0, new Rgba(1, 1, 1, 1), 1, 1, null);

    /**
     * How elements that are not in world space reach the camera's.
     *
     * @param view replaces the camera's view matrix. It too only rotates and translates, so sprites face it as usual.
     * @param toCamera then takes each finished vertex to the real camera's space. It may mirror.
     * @param toWorld takes the elements to the world, where the light is
     */
    public record ViewDeformation(Matrix4fc view, Matrix3fc toCamera, Matrix3fc toWorld) {}
}
