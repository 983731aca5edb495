package mote.model.material;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a node computes its outputs, with the functions of {@code material.glsl}.
 *
 * @param type the GLSL type of its value
 * @param code its value, with each input's or property's key in braces
 * @param wiredInputs those that have no property
 */
public record NodeShader(String type, String code, List<Input> wiredInputs, List<Output> outputs) {
    /** An input, with the GLSL that stands for it while it has no wire. */
    public record Input(String key, String label, PortType type, String unwired) {}

    /** An output, whose code takes it from the node's value, which is written {@code $}. */
    public record Output(String name, PortType type, String code) {}

    public static NodeShader of(String type, String code) {
        return new NodeShader(type, code, List.of(), List.of());
    }

    public static NodeShader number(String code) {
        return of("float", code).output("Value", PortType.NUMBER, "$");
    }

    /** A node that changes the UV, or whatever is wired in its place. */
    public static NodeShader uv(String code) {
        return of("vec2", code).takingUv().output("UV", PortType.VECTOR2, "$");
    }

    /** A node that treats each component alike. Its code sees every number of its record as a {@code vec3}. */
    public static NodeShader perComponent(String code) {
        return of("vec3", code).output("Value", PortType.ANY, "$");
    }

    /** A node whose value is a colour with straight alpha. */
    public static NodeShader color(String code) {
        return of("vec4", code).output("RGB", PortType.VECTOR3, "$.rgb").output("Alpha", PortType.NUMBER, "$.a");
    }

    public NodeShader takingUv() {
        return input("uv", "UV", PortType.VECTOR2, "surfaceUv");
    }

    public NodeShader input(String key, String label, PortType portType, String unwired) {
        return new NodeShader(type, code, plus(wiredInputs, new Input(key, label, portType, unwired)), outputs);
    }

    public NodeShader output(String name, PortType portType, String outputCode) {
        return new NodeShader(type, code, wiredInputs, plus(outputs, new Output(name, portType, outputCode)));
    }

    /** Adds a number for each component of its value, in order. */
    public NodeShader components(String... names) {
        NodeShader shader = this;
        for (int i = 0; i < names.length; i++) {
            shader = shader.output(names[i], PortType.NUMBER, "$[" + i + "]");
        }
        return shader;
    }

    public Optional<Output> output(String name) {
        return outputs.stream().filter(output -> output.name().equals(name)).findFirst();
    }

    public boolean takesAnyType() {
        return !outputs.isEmpty() && outputs.getFirst().type() == PortType.ANY;
    }

    public boolean readsSceneDepth() {
        return code.contains("depthBehind()");
    }

    public boolean readsTime() {
        return code.contains("effectTime()");
    }

    private static <T> List<T> plus(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }
}
