package mote.base.math;

import java.util.List;
import java.util.function.Function;
import mote.spi.Attribute;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** The types of value that a generator can produce. */
public final class AttributeTypes {
    public static final Attribute<Float> NUMBER = new Componentwise<>(1, value -> new float[] {value});
    public static final Attribute<Vec3> VECTOR =
            new Componentwise<>(3, value -> new float[] {value.x(), value.y(), value.z()});
    public static final Attribute<Rgba> COLOR =
            new Componentwise<>(4, value -> new float[] {value.r(), value.g(), value.b(), value.a()});
    public static final Attribute<Rotation> ROTATION = new Spherical();

    /** Rotations interpolated angle by angle, so that a range from 0 to 360 covers a full turn instead of none. */
    public static final Attribute<Rotation> ANGLES =
            new Componentwise<>(3, value -> new float[] {value.x(), value.y(), value.z()});

    private AttributeTypes() {}

    /** Writes a vector into an existing array. */
    public static void unpack(Vec3 vector, float[] components) {
        components[0] = vector.x();
        components[1] = vector.y();
        components[2] = vector.z();
    }

    /** Packs each of a list of values. */
    public static <V> float[][] packAll(Attribute<V> attribute, List<V> values) {
        return values.stream().map(attribute::pack).toArray(float[][]::new);
    }

    private record Componentwise<V>(int lanes, Function<V, float[]> packer) implements Attribute<V> {
        @Override
        public float[] pack(V value) {
            return packer.apply(value);
        }

        @Override
        public void mix(float[] from, float[] to, float fraction, Column out, int index) {
            for (int component = 0; component < lanes; component++) {
                out.lane(component)[index] = FloatMath.mix(from[component], to[component], fraction);
            }
        }

        /**
         * Draws the last component first, which is the order in which Confetti's compiler evaluates a constructor's
         * arguments.
         */
        @Override
        public void random(float[] minimum, float[] maximum, Dice random, Column out, int index) {
            for (int component = lanes - 1; component >= 0; component--) {
                out.lane(component)[index] = random.between(minimum[component], maximum[component]);
            }
        }
    }

    private record Spherical() implements Attribute<Rotation> {
        @Override
        public int lanes() {
            return 4;
        }

        @Override
        public float[] pack(Rotation value) {
            return Quaternions.of(value);
        }

        @Override
        public void mix(float[] from, float[] to, float fraction, Column out, int index) {
            Quaternions.mix(from, to, fraction, false, out, index);
        }

        @Override
        public void random(float[] minimum, float[] maximum, Dice random, Column out, int index) {
            Quaternions.mix(minimum, maximum, random.between(0, 1), true, out, index);
            Quaternions.normalize(out, index);
        }
    }
}
