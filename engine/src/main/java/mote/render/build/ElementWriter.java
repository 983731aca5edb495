package mote.render.build;

import java.util.Arrays;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.spi.Column;

/** Writes columns of particles as {@link Element}s. What a material reads of them is left at 0. */
final class ElementWriter {
    /** A quaternion's w is taken to be at least this, which is less than a float can tell of the angle. */
    private static final float MIN_W = 1e-9f;

    private Column position;
    private Column rotation;
    private Column color;
    private Column scale;

    /** Only {@code mote} particles have their opacity clamped. */
    private final float minOpacity;

    private final float maxOpacity;

    @SuppressWarnings("NullAway.Init") // It is given its columns before each use.
    ElementWriter(boolean clampsOpacity) {
        minOpacity = clampsOpacity ? 0 : Float.NEGATIVE_INFINITY;
        maxOpacity = clampsOpacity ? 1 : Float.POSITIVE_INFINITY;
    }

    /** Reads these columns from now on. */
    void use(Column positions, Column rotations, Column colors, Column scales) {
        position = positions;
        rotation = rotations;
        color = colors;
        scale = scales;
    }

    /** Writes sprites that show their first frame. Returns true if all are certainly finite. */
    boolean writeSprites(ParticleRange range, float[] out) {
        float[] x = position.x();
        float[] y = position.y();
        float[] z = position.z();
        float[] red = color.x();
        float[] green = color.y();
        float[] blue = color.z();
        float[] alpha = color.w();
        float[] width = scale.x();
        float[] height = scale.y();
        float[] rotationZ = rotation.z();
        float[] rotationW = rotation.w();
        float tag = range.tag;
        float sum = 0;
        for (int i = range.start, at = range.firstFloat; i < range.end; i++, at += Element.STRIDE) {
            float roll = rotationZ[i] == 0 ? 0 : rotationZ[i] / (Math.abs(rotationW[i]) < MIN_W ? MIN_W : rotationW[i]);
            float opacity = alpha[i] < minOpacity ? minOpacity : alpha[i] > maxOpacity ? maxOpacity : alpha[i];
            sum += (x[i] + y[i] + z[i]) + (red[i] + green[i] + blue[i]) + (opacity + width[i] + height[i] + roll);
            put(out, at + Element.POSITION, x[i], y[i], z[i], tag);
            put(out, at + Element.COLOR, red[i], green[i], blue[i], opacity);
            put(out, at + Element.SIZE, width[i], height[i], roll, 0);
            put(out, at + Element.DIRECTION, 0, 0, 0, 0);
            put(out, at + Element.AGE, 0, 0, 0, 0);
        }
        return Float.isFinite(sum);
    }

    /** Writes whole meshes. Returns true if all are certainly finite. */
    boolean writeMeshes(ParticleRange range, float[] out) {
        boolean areFinite = writeSprites(range, out);
        float[] depth = scale.z();
        float[] x = rotation.x();
        float[] y = rotation.y();
        float[] z = rotation.z();
        float[] w = rotation.w();
        float sum = 0;
        for (int i = range.start, at = range.firstFloat; i < range.end; i++, at += Element.STRIDE) {
            sum += depth[i] + (x[i] + y[i]) + (z[i] + w[i]);
            out[at + Element.SIZE + 2] = depth[i];
            put(out, at + Element.DIRECTION, x[i], y[i], z[i], w[i]);
            out[at + Element.HEAD] = 1;
        }
        return areFinite && Float.isFinite(sum);
    }

    /** Gives sprites that do not face the camera their velocities, or the orientations of their axes. */
    static void writeDirections(Column directions, ParticleRange range, float[] out) {
        for (int i = range.start, at = range.firstFloat; i < range.end; i++, at += Element.STRIDE) {
            out[at + Element.DIRECTION] = finiteOrZero(directions.x()[i]);
            out[at + Element.DIRECTION + 1] = finiteOrZero(directions.y()[i]);
            out[at + Element.DIRECTION + 2] = finiteOrZero(directions.z()[i]);
        }
    }

    static void enlargeSprites(float factor, ParticleRange range, float[] out) {
        for (int at = range.firstFloat; at < range.endFloat(); at += Element.STRIDE) {
            out[at + Element.SIZE] *= factor;
            out[at + Element.SIZE + 1] *= factor;
        }
    }

    /** Replaces the elements that are not finite by ones that have no size. */
    static void hideNonFinite(ParticleRange range, float[] out) {
        if (!ElementList.areFinite(out, range.firstFloat, range.endFloat())) {
            for (int at = range.firstFloat; at < range.endFloat(); at += Element.STRIDE) {
                if (!ElementList.areFinite(out, at, at + Element.STRIDE)) {
                    Arrays.fill(out, at, at + Element.STRIDE, 0);
                    out[at + Element.TAG] = range.tag;
                }
            }
        }
    }

    /** Replaces a value that is not finite with 0. A velocity can be NaN on a particle that is still shown. */
    static float finiteOrZero(float value) {
        return Float.isFinite(value) ? value : 0;
    }

    /** Writes one of an element's five vectors. */
    static void put(float[] out, int at, float x, float y, float z, float w) {
        out[at] = x;
        out[at + 1] = y;
        out[at + 2] = z;
        out[at + 3] = w;
    }
}
