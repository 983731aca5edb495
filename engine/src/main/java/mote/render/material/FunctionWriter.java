package mote.render.material;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mote.kernel.schema.Field;
import mote.kernel.schema.ValueType;
import mote.model.material.CheckedGraph;
import mote.model.material.ImageNode;
import mote.model.material.MaterialGraph.Wire;
import mote.model.material.MaterialNode;
import mote.model.material.NodeShader;
import mote.model.material.PortType;

/** Writes the body of one GLSL function: a variable for each node that its result needs, inputs first. */
final class FunctionWriter {
    private final CheckedGraph graph;
    private final MaterialValues values;
    private final List<MaterialNode> usedNodes;
    private final Map<Integer, String> variables = new HashMap<>();
    private final Set<Integer> fetchedTexels = new HashSet<>();
    private final StringBuilder body = new StringBuilder();

    FunctionWriter(CheckedGraph graph, MaterialValues values, List<MaterialNode> usedNodes) {
        this.graph = graph;
        this.values = values;
        this.usedNodes = usedNodes;
    }

    String returningNode(int id) {
        return returning(variableOf(id));
    }

    String returningVector(Wire wire) {
        return returning(converted(codeOf(wire), graph.typeOf(wire), PortType.VECTOR3));
    }

    private String returning(String result) {
        return body + "    return " + result + ";\n";
    }

    private String variableOf(int id) {
        String known = variables.get(id);
        if (known != null) {
            return known;
        }
        NodeShader shader = graph.node(id).shader();
        String code = shader.code();
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (int open = code.indexOf('{'); open >= 0; open = code.indexOf('{', done)) {
            int close = code.indexOf('}', open);
            filled.append(code, done, open).append(argument(id, code.substring(open + 1, close)));
            done = close + 1;
        }
        String variable = "node" + variables.size();
        variables.put(id, variable);
        usedNodes.add(graph.node(id));
        body.append("    " + shader.type() + " " + variable + " = " + filled + code.substring(done) + ";\n");
        return variable;
    }

    private String argument(int id, String key) {
        MaterialNode node = graph.node(id);
        NodeShader.Input input = node.inputs().stream()
                .filter(each -> each.key().equals(key))
                .findFirst()
                .orElse(null);
        if (input == null) {
            return propertyOf(id, key);
        }
        Wire wire = graph.wireInto(id, key).orElse(null);
        if (wire != null) {
            return converted(codeOf(wire), graph.typeOf(wire), input.type());
        } else if (!input.unwired().isEmpty()) {
            return input.unwired();
        }
        return input.type() == PortType.ANY ? "vec3(" + propertyOf(id, key) + ")" : propertyOf(id, key);
    }

    private String codeOf(Wire wire) {
        NodeShader.Output output =
                graph.node(wire.from()).shader().output(wire.output()).orElseThrow();
        String code = output.code().replace("$", variableOf(wire.from()));
        return output.type() != PortType.ANY
                ? code
                : switch (graph.typeOf(wire)) {
                    case NUMBER -> code + ".x";
                    case VECTOR2 -> code + ".xy";
                    default -> code;
                };
    }

    private static String converted(String code, PortType from, PortType to) {
        if (from == PortType.NUMBER && to != PortType.NUMBER) {
            return (to == PortType.VECTOR2 ? "vec2(" : "vec3(") + code + ")";
        }
        return from == PortType.VECTOR2 && to == PortType.ANY ? "vec3(" + code + ", 0.0)" : code;
    }

    private String propertyOf(int id, String key) {
        MaterialNode node = graph.node(id);
        Field property = node.properties().stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow();
        if (property.type() instanceof ValueType.Reference) {
            return Integer.toString(values.indexOfImage((ImageNode) node));
        }
        MaterialValues.Range range = values.add(id, key, Objects.requireNonNull(property.get(node)));
        int texel = range.start() / 4;
        if (fetchedTexels.add(texel)) {
            body.append("    vec4 values" + texel + " = valuesAt(" + texel + ");\n");
        }
        return "values" + texel + "." + "xyzw".substring(range.start() % 4, range.start() % 4 + range.length());
    }
}
