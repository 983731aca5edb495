package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mote.base.json.JsonPath;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.StablePath;
import mote.kernel.schema.ValueType;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** Edits the bindings that connect properties to parameters. */
public final class BindingEdits {
    private BindingEdits() {}

    /** The bindings of a property, in the order in which they apply. */
    public static List<Node> bindingsOf(Node property) {
        return bindingsOfAsset(property).stream()
                .filter(binding -> propertyOf(binding).map(Node::address).equals(Optional.of(property.address())))
                .toList();
    }

    /** The binding of a property, if it has one. */
    public static Optional<ParameterBinding> bindingOf(Node property, Project project) {
        return bindingsOf(property).stream()
                .map(node -> (ParameterBinding) Objects.requireNonNull(node.value()))
                .findFirst();
    }

    /** All bindings of the asset that a node is in. */
    static List<Node> bindingsOfAsset(Node node) {
        return assetOf(node)
                .flatMap(asset -> asset.child("bindings"))
                .map(Node::children)
                .orElse(List.of());
    }

    /** The property that a binding leads to, which may be disabled. */
    public static Optional<Node> propertyOf(Node binding) {
        return StablePath.resolve(
                assetOf(binding).orElseThrow().includingDisabled(),
                ((ParameterBinding) Objects.requireNonNull(binding.value())).property());
    }

    /** The default value of the parameter that replaces a point, if there is one. */
    public static Optional<Node> boundDefaultOf(Node point, Node root) {
        return bindingOf(point, Project.of(root))
                .filter(binding -> binding.mode() == ParameterBinding.Mode.REPLACE)
                .flatMap(binding -> root.child("parameters").orElseThrow().children().stream()
                        .filter(node -> node.value() instanceof Parameter.Vector vector
                                && vector.name().equals(binding.parameter()))
                        .findFirst())
                .flatMap(parameter -> parameter.child("value"));
    }

    public static void bind(ProjectDraft draft, JsonPath property, String parameter, ParameterBinding.Mode mode) {
        unbind(draft, property);
        add(draft, property, new ParameterBinding("", parameter, mode));
    }

    /** Adds a binding after a property's others, pointed at that property. List entries on the way get ids. */
    static void add(ProjectDraft draft, JsonPath property, ParameterBinding binding) {
        JsonPath asset =
                assetOf(draft.nodeIncludingDisabled(property)).orElseThrow().address();
        for (JsonPath at = draft.nodeIncludingDisabled(property).address(); !at.equals(asset); at = at.parent()) {
            draft.ensureEntryId(at);
        }
        String path = StablePath.between(draft.node(asset), draft.nodeIncludingDisabled(property))
                .orElseThrow();
        draft.append(asset.then("bindings"), binding.withProperty(path));
    }

    public static void unbind(ProjectDraft draft, JsonPath property) {
        bindingsOf(draft.node(property)).reversed().forEach(binding -> draft.removeElement(binding.address()));
    }

    /**
     * Adds a parameter whose default is a property's value, so that binding to it changes nothing yet. Returns its
     * name.
     */
    public static String addParameter(ProjectDraft draft, String wanted, Object value) {
        String name = uniqueName(wanted, draft.project());
        draft.append(
                JsonPath.parse("parameters"),
                switch (value) {
                    case Rgba color -> new Parameter.Tint(name, color);
                    case Vec3 vector -> new Parameter.Vector(name, vector);
                    case Rotation rotation ->
                        new Parameter.Vector(name, new Vec3(rotation.x(), rotation.y(), rotation.z()));
                    case Gradient gradient -> new Parameter.GradientValue(name, gradient);
                    case Curve curve -> new Parameter.CurveValue(name, curve);
                    case Number number -> new Parameter.Amount(name, number.floatValue());
                    default -> new Parameter.Amount(name, 1);
                });
        return name;
    }

    static String uniqueName(String wanted, Project project) {
        return DisplayNames.firstFree(
                number -> number == 1 ? wanted : wanted + number,
                name -> project.parameter(name).isPresent());
    }

    /** Updates bindings to renamed parameters, and removes those whose parameter or property an edit has deleted. */
    static void fixUp(Project before, ProjectDraft draft) {
        Map<String, String> renamed = renames(
                before.parameters().stream().map(Parameter::name).toList(),
                draft.project().parameters().stream().map(Parameter::name).toList());
        for (Field list : ValueType.Struct.of(AssetLibrary.class).fields()) {
            for (Asset<?> asset : draft.project().assets().list(list.key())) {
                AssetKey key = new AssetKey(list.key(), asset.id());
                if (!asset.bindings().isEmpty() && key.in(before).isPresent()) {
                    fixUp(key, before, draft, renamed);
                }
            }
        }
    }

    private static void fixUp(AssetKey asset, Project before, ProjectDraft draft, Map<String, String> renamed) {
        Node was = draft.schema().root(before).find(asset.addressIn(before)).orElseThrow();
        List<ParameterBinding> kept = new ArrayList<>();
        for (ParameterBinding old : asset.in(draft.project()).orElseThrow().bindings()) {
            ParameterBinding binding = old.withParameter(renamed.getOrDefault(old.parameter(), old.parameter()));
            if (ParameterBinder.errorOf(binding, draft.node(asset), draft.project())
                            .isEmpty()
                    || ParameterBinder.errorOf(old, was, before).isPresent()) {
                kept.add(binding);
            }
        }
        draft.set(asset, "bindings", List.copyOf(kept));
    }

    /** Maps old names to new ones. It is empty if the list has changed length. */
    static Map<String, String> renames(List<String> before, List<String> after) {
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
            if (!after.contains(before.get(i))) {
                renamed.put(before.get(i), after.get(i));
            }
        }
        return renamed;
    }

    private static Optional<Node> assetOf(Node node) {
        return node.value() instanceof Asset<?>
                ? Optional.of(node)
                : Optional.ofNullable(node.parent()).flatMap(BindingEdits::assetOf);
    }
}
