package mote.module.material;

import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.model.material.MaterialNode;
import mote.model.material.NodeShader;
import mote.model.material.PortType;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Vec3;

/** The nodes that a graph starts from. */
public final class InputNodes {
    private InputNodes() {}

    @ModuleType(help = "The texture coordinates: (0, 0) at the bottom left, (1, 1) at the top right.")
    public record Uv() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec2", "surfaceUv")
                    .output("UV", PortType.VECTOR2, "$")
                    .components("U", "V");
        }
    }

    @ModuleType(help = "The particle's colour and opacity.")
    public record ParticleColor() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.color("tint");
        }
    }

    @ModuleType(
            help =
                    "The particle's age, in seconds and as a fraction of its life. On a trail, its effect's time and the place from head to tail.")
    public record Age() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec2", "vec2(life, particle.x)").components("Life", "Seconds");
        }
    }

    @ModuleType(name = "Random", help = "Numbers that stay the same for a particle, and differ between particles.")
    public record RandomValue(
            @Property(help = "The lowest.") float minimum,
            @Property(help = "The highest.", initial = "1") float maximum)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "mix(vec3({minimum}), vec3({maximum}), particleRandoms())")
                    .components("First", "Second", "Third")
                    .output("Pair", PortType.VECTOR2, "$.xy");
        }
    }

    @ModuleType(
            name = "Curve",
            help =
                    "A curve over the particle's life, or over what is wired in. With two curves, each particle has its own blend.")
    public record CurveValue(
            @Property(
                    help = "The curve.",
                    initial = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}")
            Curve curve)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.number("curveAt({curve}, {time})").input("time", "Time", PortType.NUMBER, "life");
        }
    }

    @ModuleType(name = "Number", help = "A number. Bind it to a parameter for the game to set.")
    public record NumberValue(
            @Property(help = "The number.", initial = "1") float value) implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.number("{value}");
        }
    }

    @ModuleType(name = "Color", help = "A colour. Bind it to a parameter for the game to set.")
    public record ColorValue(
            @Property(help = "The colour.", label = "Colour", initial = "[1, 1, 1]")
            Gradient.Rgb color) implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "{color}").output("RGB", PortType.VECTOR3, "$");
        }
    }

    @ModuleType(name = "Vector", help = "A vector. Bind it to a parameter for the game to set.")
    public record VectorValue(
            @Property(help = "The vector.", initial = "[0, 1, 0]")
            Vec3 value) implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "{value}").output("XYZ", PortType.VECTOR3, "$");
        }
    }

    @ModuleType(help = "The seconds since the effect started.")
    public record Time() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.number("effectTime()");
        }
    }

    @ModuleType(help = "The position in the world, in metres.")
    public record Position() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "worldPosition()")
                    .output("XYZ", PortType.VECTOR3, "$")
                    .components("X", "Y", "Z");
        }
    }

    @ModuleType(
            help =
                    "The direction in the world that the surface faces. A sprite is treated as a sphere, and a trail as a tube.")
    public record Normal() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "surfaceNormal()").output("XYZ", PortType.VECTOR3, "$");
        }
    }

    @ModuleType(help = "The direction in the world to the camera, and the metres in front of it.")
    public record View() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec4", "vec4(directionToCamera(), -viewPosition.z)")
                    .output("Direction", PortType.VECTOR3, "$.xyz")
                    .output("Distance", PortType.NUMBER, "$.w");
        }
    }

    @ModuleType(
            help =
                    "The metres from the camera to the opaque scene, and from this pixel to it. Vast where there is none.")
    public record SceneDepth() implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec2", "depthBehind() - vec2(viewPosition.z, 0.0)")
                    .components("From camera", "Behind");
        }
    }
}
