package mote.editor.model.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mote.base.json.JsonPath;
import mote.base.math.Vec2;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;
import mote.kernel.schema.StablePath;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialGraph.Wire;
import mote.model.material.MaterialNode;
import mote.model.project.Material;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.module.material.InputNodes;
import mote.module.material.RowGraph;
import mote.module.material.ShadingNodes;

/** Edits the graph of one material in a draft. */
public final class MaterialEdits {
    private final ProjectDraft draft;
    private final AssetKey material;

    public MaterialEdits(ProjectDraft draft, AssetKey material) {
        this.draft = draft;
        this.material = material;
    }

    /** Returns the graph of a material, if that exists and has one. */
    public static Optional<MaterialGraph> graphOf(AssetKey material, Project project) {
        return material.in(project).map(asset -> ((Material) asset.value()).graph());
    }

    /** Returns the path of a node's own properties. */
    public static Optional<JsonPath> addressOf(AssetKey material, int node, Project project) {
        return graphOf(material, project)
                .map(graph -> graph.nodes().stream().map(Entry::id).toList().indexOf(node))
                .filter(index -> index >= 0)
                .map(index -> material.addressIn(project)
                        .then(ProjectDraft.VALUE)
                        .then("graph")
                        .then("nodes")
                        .then(index)
                        .then(JsonPath.INLINE + "node"));
    }

    /** Replaces the material's rows by nodes that draw the same, and moves their bindings over. */
    public void convertRows() {
        RowGraph rows = new RowGraph(
                (Material) material.in(draft.project()).orElseThrow().value());
        List<ParameterBinding> bindings =
                material.in(draft.project()).orElseThrow().bindings();
        Map<ParameterBinding, JsonPath> targets = new LinkedHashMap<>();
        bindings.forEach(binding -> StablePath.resolve(draft.node(material), binding.property())
                .ifPresent(node -> targets.put(
                        binding,
                        node.address()
                                .after(material.addressIn(draft.project()))
                                .inFile())));
        draft.set(material, "graph", rows.graph());
        draft.set(material, "bindings", List.of());
        targets.forEach((binding, row) -> BindingEdits.add(draft, movedTo(row, rows), binding));
        Node neutral = draft.schema().root(Material.NEUTRAL);
        Material.ROWS.forEach(
                key -> draft.set(material, key, neutral.child(key).orElseThrow().value()));
        arrange();
    }

    /** Returns the new node's id. */
    public int add(MaterialNode node, Vec2 position) {
        int id = draft.newId(graph().nodes().stream().map(Entry::id).collect(Collectors.toSet()));
        draft.append(list("nodes"), new Entry(id, position, node));
        return id;
    }

    /** Adds a node that gives a parameter's value, and returns its id. */
    public int addParameter(Parameter parameter, Vec2 position) {
        MaterialNode node = nodeFor(parameter);
        int id = add(node, position);
        BindingEdits.bind(
                draft,
                address(id).then(node.properties().getLast().key()),
                parameter.name(),
                ParameterBinding.Mode.REPLACE);
        return id;
    }

    public static MaterialNode nodeFor(Parameter parameter) {
        return switch (parameter) {
            case Parameter.Amount amount -> new InputNodes.NumberValue(amount.value());
            case Parameter.Vector vector -> new InputNodes.VectorValue(vector.value());
            case Parameter.Tint tint ->
                new InputNodes.ColorValue(new Gradient.Rgb(
                        tint.value().r(), tint.value().g(), tint.value().b()));
            case Parameter.GradientValue gradient -> new ShadingNodes.Ramp(0, gradient.value());
            case Parameter.CurveValue curve -> new InputNodes.CurveValue(curve.value());
        };
    }

    /** Adds copies of some nodes, a little aside, with the wires between them. Returns their ids. */
    public List<Integer> paste(MaterialGraph copied) {
        Map<Integer, Integer> ids = new LinkedHashMap<>();
        copied.nodes()
                .forEach(entry -> ids.put(
                        entry.id(),
                        add(
                                entry.node(),
                                new Vec2(
                                        entry.position().x() + 30,
                                        entry.position().y() + 30))));
        for (Wire wire : copied.wires()) {
            Integer from = ids.get(wire.from());
            Integer to = ids.get(wire.to());
            if (from != null && to != null) {
                connect(new Wire(from, wire.output(), to, wire.input()));
            }
        }
        return List.copyOf(ids.values());
    }

    public void connect(Wire wire) {
        draft.set(list("wires"), graph().with(wire).wires());
    }

    public void cut(Predicate<Wire> which) {
        draft.set(list("wires"), graph().wires().stream().filter(which.negate()).toList());
    }

    public void delete(List<Integer> nodes) {
        cut(wire -> nodes.contains(wire.from()) || nodes.contains(wire.to()));
        nodes.forEach(id -> draft.removeElement(address(id).parent()));
    }

    public void move(Map<Integer, Vec2> positions) {
        positions.forEach((id, position) -> draft.set(address(id).parent().then("position"), position));
    }

    public void arrange() {
        move(MaterialLayout.arrange(graph()));
    }

    public MaterialGraph graph() {
        return graphOf(material, draft.project()).orElseThrow();
    }

    private JsonPath address(int node) {
        return addressOf(material, node, draft.project()).orElseThrow();
    }

    private JsonPath list(String key) {
        return draft.node(material)
                .find(JsonPath.parse("graph").then(key))
                .orElseThrow()
                .address();
    }

    /** Returns where a row's value, or a part of it, is after the conversion. */
    private JsonPath movedTo(JsonPath row, RowGraph rows) {
        return rows.properties().entrySet().stream()
                .filter(moved -> row.startsWith(JsonPath.parse(moved.getKey())))
                .map(moved -> address(moved.getValue().node())
                        .then(moved.getValue().key())
                        .then(row.after(JsonPath.parse(moved.getKey()))))
                .findFirst()
                .orElseGet(() -> material.addressIn(draft.project()).then(row));
    }
}
