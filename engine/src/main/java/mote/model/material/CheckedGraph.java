package mote.model.material;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
import mote.kernel.schema.IdentifierFormatter;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialGraph.Wire;
import mote.spi.ModuleType;

/** A graph with its wires followed: the type of each, and whatever is wrong. Wrong wires count as missing. */
public final class CheckedGraph {
    private final MaterialGraph graph;
    private final List<GraphError> errors = new ArrayList<>();
    private final Map<Integer, NodeState> nodes = new LinkedHashMap<>();

    /** An error, at a path that is relative to the graph. */
    public record GraphError(JsonPath path, String message) {}

    private static final class NodeState {
        final MaterialNode node;
        final NodeShader shader;
        final List<NodeShader.Input> inputs;

        /** The index of the wire into each input, by its key. */
        final Map<String, Integer> wires = new LinkedHashMap<>();

        PortType anyType = PortType.NUMBER;
        boolean readsSceneDepth;
        boolean isEntered;
        boolean isChecked;

        NodeState(MaterialNode node) {
            this.node = node;
            shader = node.shader();
            inputs = node.inputs();
            readsSceneDepth = shader.readsSceneDepth();
        }

        Optional<NodeShader.Input> input(String key) {
            return inputs.stream().filter(input -> input.key().equals(key)).findFirst();
        }

        String name() {
            return "the " + titleOf(node) + " node";
        }
    }

    public CheckedGraph(MaterialGraph graph) {
        this.graph = graph;
        if (graph.nodes().size() > MaterialGraph.MAX_NODES) {
            report(
                    "nodes",
                    "a graph may have " + MaterialGraph.MAX_NODES + " nodes, and this has "
                            + graph.nodes().size());
            return;
        }
        addNodes();
        for (int i = 0; i < graph.wires().size(); i++) {
            addWire(i);
        }
        nodes.values().forEach(this::checkInputs);
    }

    /** Returns the words for a node's type. */
    public static String titleOf(MaterialNode node) {
        String name = node.getClass().getAnnotation(ModuleType.class).name();
        return IdentifierFormatter.sentenceCase(name.isEmpty() ? node.getClass().getSimpleName() : name);
    }

    public MaterialGraph graph() {
        return graph;
    }

    public List<GraphError> errors() {
        return errors;
    }

    public MaterialNode node(int id) {
        return state(id).node;
    }

    public Optional<Wire> wireInto(int node, String input) {
        return Optional.ofNullable(state(node).wires.get(input)).map(graph.wires()::get);
    }

    /** Returns a declared type of one of a node's ports, or what {@link PortType#ANY} stands for there. */
    public PortType resolve(int node, PortType declared) {
        return declared == PortType.ANY ? state(node).anyType : declared;
    }

    public PortType typeOf(Wire wire) {
        return resolve(
                wire.from(),
                state(wire.from()).shader.output(wire.output()).orElseThrow().type());
    }

    private NodeState state(int id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    private void addNodes() {
        Set<Object> images = new HashSet<>();
        int outputs = 0;
        for (int i = 0; i < graph.nodes().size(); i++) {
            Entry entry = graph.nodes().get(i);
            if (nodes.putIfAbsent(entry.id(), new NodeState(entry.node())) != null) {
                report("nodes/" + i + "/id", "an earlier node has the same id");
            }
            outputs += entry.node() instanceof MaterialOutput ? 1 : 0;
            if (entry.node() instanceof ImageNode reader) {
                images.add(List.of(reader.imageId(), reader.isColor()));
            }
        }
        if (outputs != 1) {
            report("nodes", "a graph needs one Output node, and this has " + outputs);
        }
        if (images.size() > MaterialGraph.MAX_IMAGES) {
            report(
                    "nodes",
                    "a graph may read " + MaterialGraph.MAX_IMAGES + " images, and this reads " + images.size());
        }
    }

    private void addWire(int index) {
        Wire wire = graph.wires().get(index);
        NodeState from = nodes.get(wire.from());
        NodeState to = nodes.get(wire.to());
        String path = "wires/" + index;
        if (from == null || to == null) {
            report(
                    path + (from == null ? "/from" : "/to"),
                    "there is no node " + Integer.toUnsignedString(from == null ? wire.from() : wire.to()));
        } else if (from.shader.output(wire.output()).isEmpty()) {
            report(
                    path + "/output",
                    from.name() + " has no output " + JsonWriter.quote(wire.output()) + "; it has "
                            + listed(from.shader.outputs().stream().map(NodeShader.Output::name)));
        } else if (to.input(wire.input()).isEmpty()) {
            report(
                    path + "/input",
                    to.name() + " has no input " + JsonWriter.quote(wire.input()) + "; it has "
                            + listed(to.inputs.stream().map(NodeShader.Input::key)));
        } else if (to.wires.putIfAbsent(wire.input(), index) != null) {
            report(path, "an earlier wire goes into the same input");
        }
    }

    private void checkInputs(NodeState node) {
        if (node.isEntered) {
            return;
        }
        node.isEntered = true;
        for (int index : List.copyOf(node.wires.values())) {
            Wire wire = graph.wires().get(index);
            checkInputs(state(wire.from()));
            String error = errorOf(wire, node);
            if (!error.isEmpty()) {
                report("wires/" + index, error);
                node.wires.remove(wire.input());
                continue;
            }
            node.readsSceneDepth |= state(wire.from()).readsSceneDepth;
            if (node.input(wire.input()).orElseThrow().type() == PortType.ANY && typeOf(wire) != PortType.NUMBER) {
                node.anyType = typeOf(wire);
            }
        }
        node.isChecked = true;
    }

    /** Returns what is wrong with a wire between ports that exist, or nothing. */
    private String errorOf(Wire wire, NodeState to) {
        NodeState from = state(wire.from());
        NodeShader.Input input = to.input(wire.input()).orElseThrow();
        PortType wanted = input.type() == PortType.ANY && to.anyType != PortType.NUMBER ? to.anyType : input.type();
        if (!from.isChecked) {
            return "this wire makes a cycle: " + to.name() + " would need its own result";
        } else if (!wanted.accepts(typeOf(wire))) {
            return JsonWriter.quote(input.label()) + " of " + to.name() + " takes " + wanted.description + ", not "
                    + typeOf(wire).description + "; a Split node takes that apart";
        }
        return wire.input().equals(MaterialOutput.VERTEX_OFFSET) && from.readsSceneDepth
                ? "a vertex offset cannot depend on the scene's depth, which only pixels have"
                : "";
    }

    private static String listed(Stream<String> names) {
        String text = names.collect(Collectors.joining(", "));
        return text.isEmpty() ? "none" : text;
    }

    private void report(String path, String message) {
        errors.add(new GraphError(JsonPath.parse(path), message));
    }
}
