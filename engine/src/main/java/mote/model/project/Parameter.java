package mote.model.project;

import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A named value that a game can set while an effect plays, and that properties can be {@linkplain ParameterBinding
 * bound} to.
 */
public sealed interface Parameter {
    String NAME_HELP = "The name by which the game and bindings refer to it.";

    String name();

    /** Returns the default value, as one, three or four numbers. A gradient or a curve has none. */
    float[] components();

    /** One number. */
    @MoteOnly
    @ModuleType(name = "Number", help = "One number, such as an intensity.")
    record Amount(
            @Property(help = NAME_HELP, initial = "'intensity'")
            String name,

            @Property(help = "Its value until the game sets it.", initial = "1")
            float value,

            @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
            @Property(help = "The limits that its value is kept within.")
            @Nullable
            Range range)
            implements Parameter, SelfValidating {
        public Amount(String name, float value) {
            this(name, value, null);
        }

        @Override
        public float[] components() {
            return AttributeTypes.NUMBER.pack(clamp(value));
        }

        /** Returns the nearest number in its range. */
        public float clamp(float number) {
            return range == null
                    ? number
                    : Math.clamp(
                            number,
                            Math.min(range.minimum(), range.maximum()),
                            Math.max(range.minimum(), range.maximum()));
        }

        /** Returns a number's place in its range, from 0 to 1. Without a range that is the number itself, clamped. */
        public float fractionOf(float number) {
            if (range == null) {
                return FloatMath.saturate(number);
            }
            float width = range.maximum() - range.minimum();
            return width == 0 ? 0 : FloatMath.saturate((number - range.minimum()) / width);
        }

        @Override
        public void check(ProblemReporter reporter) {
            if (range != null && range.minimum() > range.maximum()) {
                reporter.warn("range", "has its minimum above its maximum; swap them");
            } else if (clamp(value) != value) {
                reporter.warn("value", "is outside the range, so the nearest limit is used");
            }
        }
    }

    /** The limits of a number. */
    record Range(
            @Property(help = "The lowest value.") float minimum,

            @Property(help = "The highest value.", initial = "1")
            float maximum) {}

    /** Three numbers. */
    @MoteOnly
    @ModuleType(help = "A point or a direction, such as a target or the wind.")
    record Vector(
            @Property(help = NAME_HELP, initial = "'target'")
            String name,

            @Property(help = "Its value until the game sets it.")
            Vec3 value)
            implements Parameter {
        @Override
        public float[] components() {
            return AttributeTypes.VECTOR.pack(value);
        }
    }

    /** Four numbers. */
    @MoteOnly
    @ModuleType(name = "Color", help = "A colour, such as a tint.")
    record Tint(
            @Property(help = NAME_HELP, initial = "'tint'") String name,

            @Property(help = "Its value until the game sets it.", initial = "[1, 1, 1, 1]")
            Rgba value)
            implements Parameter {
        @Override
        public float[] components() {
            return AttributeTypes.COLOR.pack(value);
        }
    }

    /** A gradient. */
    @MoteOnly
    @ModuleType(name = "Gradient", help = "A gradient, such as a fire's colours.")
    record GradientValue(
            @Property(help = NAME_HELP, initial = "'colors'")
            String name,

            @Property(help = "Its value until the game sets it.")
            Gradient value)
            implements Parameter {
        @Override
        public float[] components() {
            return new float[0];
        }
    }

    /** A curve. */
    @MoteOnly
    @ModuleType(name = "Curve", help = "A curve, such as a size over life.")
    record CurveValue(
            @Property(help = NAME_HELP, initial = "'curve'") String name,

            @Property(help = "Its value until the game sets it.")
            Curve value)
            implements Parameter {
        @Override
        public float[] components() {
            return new float[0];
        }
    }
}
