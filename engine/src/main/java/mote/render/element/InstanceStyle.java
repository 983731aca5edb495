package mote.render.element;

import java.util.Objects;
import mote.base.math.FloatMath;
import mote.kernel.glsl.EmitterShader;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** What an effect instance changes in all that it draws. These are reused, so keep a copy and not the object. */
public final class InstanceStyle {
    /** Degrees by which the hue of each pixel is turned, at the same saturation and value. */
    public float hueShift;

    /** Multiplies the colour, after that, and the opacity. */
    public final float[] tint = {1, 1, 1, 1};

    /** Multiplies the camera's. */
    public float exposure = 1;

    /** Multiplies the distances over which it fades near the camera and near surfaces. */
    public float scale = 1;

    /** Its parameters' values and its time in seconds, if a material reads either; otherwise null and 0. */
    public EmitterShader.@Nullable Providers parameters;

    public float time;

    /** Null unless the instance is mirrored or unevenly scaled. */
    public @Nullable ViewDeformation deformation;

    /**
     * How elements that are not in world space reach the camera's.
     *
     * @param view replaces the camera's view matrix. It too only rotates and translates, so sprites face it as usual.
     * @param toCamera then takes each finished vertex to the real camera's space. It may mirror.
     * @param toWorld takes the elements to the world, where the light is
     */
    public record ViewDeformation(Matrix4fc view, Matrix3fc toCamera, Matrix3fc toWorld) {}

    public void set(InstanceStyle other) {
        hueShift = other.hueShift;
        System.arraycopy(other.tint, 0, tint, 0, 4);
        exposure = other.exposure;
        scale = other.scale;
        deformation = other.deformation;
        parameters = other.parameters;
        time = other.time;
    }

    @SuppressWarnings("ReferenceEquality") // Each instance has its own parameters.
    public boolean isSameAs(InstanceStyle other) {
        return hueShift == other.hueShift
                && parameters == other.parameters
                && time == other.time
                && exposure == other.exposure
                && scale == other.scale
                && FloatMath.haveSameBits(tint, other.tint)
                && Objects.equals(deformation, other.deformation);
    }
}
