package mote.module.material;

import mote.kernel.curve.Gradient;
import mote.model.material.MaterialNode;
import mote.model.material.NodeShader;
import mote.model.material.PortType;
import mote.spi.ModuleType;
import mote.spi.Property;

/** The nodes for the looks that effects most often need. */
public final class ShadingNodes {
    private ShadingNodes() {}

    @ModuleType(help = "Colours a grey by a gradient.")
    public record Ramp(
            @Property(help = "The place in the gradient, from 0 to 1.")
            float value,

            @Property(
                    help = "The colours.",
                    initial =
                            "{colors: [{time: 0, color: [1, 0.05, 0]}, {time: 0.6, color: [3, 1, 0.1]}, {time: 1, color: [4, 4, 3]}], alphas: [{time: 0}]}")
            Gradient gradient)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.color("stopsAt({gradient}, {value})");
        }
    }

    @ModuleType(
            help =
                    "0 where the surface faces the camera, and 1 at its rim. A sprite is treated as a sphere, and a trail as a tube.")
    public record Fresnel(
            @Property(help = "Higher keeps it nearer the rim.", min = 0, initial = "2")
            float power) implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.number("pow(max(1.0 - facingCamera(), 1e-6), {power})");
        }
    }

    @ModuleType(
            help =
                    "Erodes from a grey's darkest parts, over the particle's life unless an amount is wired, behind a glowing edge.")
    public record Dissolve(
            @Property(help = "The grey, such as a noise.", initial = "1")
            float value,

            @Property(
                    help = "The width of the edge, as a fraction of the range of greys.",
                    min = 0,
                    max = 1,
                    initial = "0.1")
            float edgeWidth,

            @Property(help = "The light that the edge gives off.", label = "Edge colour", initial = "[6, 1.5, 0.2]")
            Gradient.Rgb edgeColor)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec4", "dissolved({value}, {amount}, {edgeWidth}, {edgeColor})")
                    .input("amount", "Amount", PortType.NUMBER, "life")
                    .output("Opacity", PortType.NUMBER, "$.a")
                    .output("Glow", PortType.VECTOR3, "$.rgb");
        }
    }

    @ModuleType(help = "0 where it touches the opaque scene, and 1 from some way in front of it.")
    public record DepthFade(
            @Property(help = "How far in front.", unit = "m", min = 0, initial = "0.5")
            float distance) implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.number("clamp(depthBehind() / max({distance} * run.y, 1e-4), 0.0, 1.0)");
        }
    }

    @ModuleType(help = "Turns a normal map's colour, with green up, into a normal for the output.")
    public record NormalMap(
            @Property(help = "The normal map's colour.", label = "Colour", initial = "[0.5, 0.5, 1]")
            Gradient.Rgb color,

            @Property(help = "Multiplies its slopes.", initial = "1")
            float strength)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "(2.0 * {color} - 1.0) * vec3(vec2({strength}), 1.0)")
                    .output("Normal", PortType.VECTOR3, "$");
        }
    }
}
