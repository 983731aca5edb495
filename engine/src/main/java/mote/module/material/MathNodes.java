package mote.module.material;

import mote.model.material.MaterialNode;
import mote.model.material.NodeShader;
import mote.model.material.PortType;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Vec3;

/** Arithmetic. Most of these take numbers, pairs or colours, and treat each component alike. */
public final class MathNodes {
    private MathNodes() {}

    @ModuleType(help = "Combines two values.")
    public record Arithmetic(
            @Property(help = "How.") Operation operation,
            @Property(help = "The first.", initial = "1") float a,
            @Property(help = "The second.", initial = "1") float b)
            implements MaterialNode {
        /** Dividing by 0 gives 0, and a power takes a negative base as 0. */
        public enum Operation {
            MULTIPLY("{a} * {b}"),
            ADD("{a} + {b}"),
            SUBTRACT("{a} - {b}"),
            DIVIDE("quotientOf({a}, {b})"),
            POWER("pow(max({a}, 1e-12), {b})"),
            MINIMUM("min({a}, {b})"),
            MAXIMUM("max({a}, {b})"),
            MODULO("{a} - {b} * floor(quotientOf({a}, {b}))");

            private final String code;

            Operation(String code) {
                this.code = code;
            }
        }

        @Override
        public NodeShader shader() {
            return NodeShader.perComponent(operation.code);
        }
    }

    @ModuleType(name = "Function", help = "A function of one value.")
    public record UnaryFunction(
            @Property(help = "Which.") Function operation,
            @Property(help = "The value.") float value) implements MaterialNode {
        /** A sine has a period of 1. */
        public enum Function {
            ONE_MINUS("1.0 - {value}"),
            SATURATE("clamp({value}, 0.0, 1.0)"),
            ABSOLUTE("abs({value})"),
            FRACTION("fract({value})"),
            FLOOR("floor({value})"),
            SINE("sin(radians(360.0) * fract({value}))");

            private final String code;

            Function(String code) {
                this.code = code;
            }
        }

        @Override
        public NodeShader shader() {
            return NodeShader.perComponent(operation.code);
        }
    }

    @ModuleType(help = "Blends from one value to another.")
    public record Mix(
            @Property(help = "The value at 0.") float a,

            @Property(help = "The value at 1.", initial = "1")
            float b,

            @Property(help = "How far.", initial = "0.5") float amount)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.perComponent("mix({a}, {b}, {amount})");
        }
    }

    @ModuleType(help = "0 below an edge and 1 above it, with no jagged pixels between.")
    public record Step(
            @Property(help = "The value.") float value,

            @Property(help = "Where it changes.", initial = "0.5")
            float edge,

            @Property(help = "The range of values over which it eases across.", min = 0)
            float softness)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.perComponent("smoothEdge({value} - {edge}, {softness})");
        }
    }

    @ModuleType(help = "Maps one range to another.")
    public record Remap(
            @Property(help = "The value.") float value,

            @Property(help = "Where the first range starts.")
            float fromStart,

            @Property(help = "Where it ends.", initial = "1")
            float fromEnd,

            @Property(help = "Where the second starts.") float toStart,

            @Property(help = "Where it ends.", initial = "1")
            float toEnd,

            @Property(help = "Keep the result within the second range.", label = "Clamp", initial = "true")
            boolean clamps)
            implements MaterialNode {
        private static final String FRACTION = "quotientOf({value} - {fromStart}, {fromEnd} - {fromStart})";

        @Override
        public NodeShader shader() {
            return NodeShader.perComponent(
                    "mix({toStart}, {toEnd}, " + (clamps ? "clamp(" + FRACTION + ", 0.0, 1.0)" : FRACTION) + ")");
        }
    }

    @ModuleType(help = "Posterises: rounds a value from 0 to 1 to a few flat levels, which include 0 and 1.")
    public record Posterize(
            @Property(help = "The value.") float value,

            @Property(help = "How many.", min = 2, initial = "4")
            float levels)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.perComponent(
                    "quotientOf(clamp(floor({value} * {levels}), vec3(0.0), {levels} - 1.0), {levels} - 1.0)");
        }
    }

    @ModuleType(help = "The dot product of two vectors: for directions, the cosine between them.")
    public record Dot(
            @Property(help = "The first.") Vec3 a,

            @Property(help = "The second.", initial = "[0, 1, 0]")
            Vec3 b) implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.number("dot({a}, {b})");
        }
    }

    @ModuleType(help = "Takes a pair, a vector or a colour apart, and gives its length.")
    public record Split() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "{value}")
                    .input("value", "Value", PortType.ANY, "vec3(0.0)")
                    .components("X", "Y", "Z")
                    .output("Length", PortType.NUMBER, "length($)");
        }
    }

    @ModuleType(help = "Puts numbers together as a pair, a vector or a colour.")
    public record Combine(
            @Property(help = "X, U or red.", label = "X") float first,
            @Property(help = "Y, V or green.", label = "Y") float second,
            @Property(help = "Z or blue.", label = "Z") float third)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "vec3({first}, {second}, {third})")
                    .output("XY", PortType.VECTOR2, "$.xy")
                    .output("XYZ", PortType.VECTOR3, "$");
        }
    }
}
