package mote.model.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.math.Vec2;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Field;
import mote.kernel.schema.ValueType;
import mote.spi.Vec3;

/**
 * A node of a material graph. Each of its record's numbers, vectors and colours is an input that a wire can replace.
 */
public interface MaterialNode {
    NodeShader shader();

    /** Returns the properties of its record. */
    default List<Field> properties() {
        return new ValueType.Struct(getClass(), null).fields();
    }

    /** Returns the inputs that only a wire can set, followed by its properties that one can replace. */
    default List<NodeShader.Input> inputs() {
        NodeShader shader = shader();
        List<NodeShader.Input> inputs = new ArrayList<>(shader.wiredInputs());
        for (Field property : properties()) {
            PortType type = switch (Objects.requireNonNull(property.get(this))) {
                case Float unused -> shader.takesAnyType() ? PortType.ANY : PortType.NUMBER;
                case Vec2 unused -> PortType.VECTOR2;
                case Vec3 unused -> PortType.VECTOR3;
                case Gradient.Rgb unused -> PortType.VECTOR3;
                default -> null;
            };
            if (type != null) {
                inputs.add(new NodeShader.Input(property.key(), property.label(), type, ""));
            }
        }
        return inputs;
    }
}
