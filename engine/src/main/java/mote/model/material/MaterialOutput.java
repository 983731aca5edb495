package mote.model.material;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import mote.kernel.curve.Gradient;
import mote.spi.ModuleType;
import mote.spi.Property;

/** The node that a graph ends in. */
@ModuleType(name = "Output", help = "What is drawn. A graph has exactly one.")
public record MaterialOutput(
        @Property(
                label = "Colour",
                help = "What light falls on or, if the emitter is not lit, what is shown.",
                initial = "[1, 1, 1]")
        Gradient.Rgb color,

        @Property(help = "From 0 to 1.", min = 0, max = 1, initial = "1")
        float opacity,

        @Property(help = "Light that is added, as far as it is opaque, whatever its colour and lighting.")
        Gradient.Rgb emission,

        @Property(label = "Use particle colour", help = "Multiply the colour by the particle's.", initial = "true")
        boolean usesParticleColor,

        @Property(
                label = "Use particle opacity",
                help = "Multiply the opacity by the particle's. Turn it off to erode by that instead.",
                initial = "true")
        boolean usesParticleOpacity)
        implements MaterialNode {
    /** A direction along U, V and out of the surface, for a lit emitter. */
    public static final String NORMAL = "normal";

    /** How far what lies behind is shifted, in fractions of the frame's height. */
    public static final String DISTORTION = "distortion";

    /** Metres in the world by which each vertex is moved. */
    public static final String VERTEX_OFFSET = "vertexOffset";

    public static final MaterialOutput WHITE =
            new MaterialOutput(new Gradient.Rgb(1, 1, 1), 1, new Gradient.Rgb(0, 0, 0), true, true);

    @Override
    public NodeShader shader() {
        return NodeShader.of(
                        "Surface",
                        "Surface({color}, {opacity}, {emission}, {normal}, {distortion}, vec2({usesParticleColor}, {usesParticleOpacity}))")
                .input(NORMAL, "Normal", PortType.VECTOR3, "vec3(0.0)")
                .input(DISTORTION, "Distortion", PortType.VECTOR2, "vec2(0.0)")
                .input(VERTEX_OFFSET, "Vertex offset", PortType.VECTOR3, "vec3(0.0)");
    }

    /** The three that most graphs use come first. */
    @Override
    public List<NodeShader.Input> inputs() {
        List<NodeShader.Input> inputs = new ArrayList<>(MaterialNode.super.inputs());
        Collections.rotate(inputs, -shader().wiredInputs().size());
        return inputs;
    }
}
