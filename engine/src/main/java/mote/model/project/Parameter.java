package mote.model.project;

import mote.base.math.AttributeTypes;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Vec3;

/**
 * A named value that a game can set while an effect plays, and that properties can be {@linkplain ParameterBinding
 * bound} to.
 */
public sealed interface Parameter {
    String NAME_HELP = "The name by which the game and bindings refer to it.";

    String name();

    /** Returns the default value, as one, three or four numbers. */
    float[] components();

    /** One number. */
    @MoteOnly
    @ModuleType(name = "Number", help = "One number, such as an intensity.")
    record Amount(
            @Property(help = NAME_HELP, initial = "'intensity'")
            String name,

            @Property(help = "Its value until the game sets it.", initial = "1")
            float value)
            implements Parameter {
        @Override
        public float[] components() {
            return AttributeTypes.NUMBER.pack(value);
        }
    }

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
}
