package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mote.base.json.JsonPath;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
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

    /** The binding of a property, if it has one. */
    public static Optional<ParameterBinding> bindingOf(Node property, Project project) {
        return AssetKey.containing(property.address(), project)
                .flatMap(asset -> asset.in(project).orElseThrow().bindings().stream()
                        .filter(binding -> binding.property().equals(pathOf(property.address(), asset, project)))
                        .findFirst());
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
        AssetKey asset = AssetKey.containing(property, draft.project()).orElseThrow();
        draft.append(
                bindingsOf(asset, draft),
                new ParameterBinding(pathOf(property, asset, draft.project()), parameter, mode));
    }

    public static void unbind(ProjectDraft draft, JsonPath property) {
        AssetKey asset = AssetKey.containing(property, draft.project()).orElseThrow();
        String path = pathOf(property, asset, draft.project());
        draft.changeList(
                bindingsOf(asset, draft),
                all -> all.removeIf(each -> ((ParameterBinding) each).property().equals(path)));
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

    /** Updates bindings after a list is rearranged, since they refer to its elements by index. */
    static void updateIndices(ProjectDraft draft, JsonPath list, List<?> before, List<?> after) {
        AssetKey asset = AssetKey.containing(list, draft.project()).orElse(null);
        if (asset == null) {
            return;
        }
        JsonPath path = JsonPath.parse(pathOf(list, asset, draft.project()));
        // By identity, since two launches can be equal and only one of them bound.
        IdentityHashMap<Object, Integer> newIndices = new IdentityHashMap<>();
        IntStream.range(0, after.size()).forEach(index -> newIndices.putIfAbsent(after.get(index), index));
        List<ParameterBinding> kept = new ArrayList<>();
        for (ParameterBinding binding : asset.in(draft.project()).orElseThrow().bindings()) {
            JsonPath property = JsonPath.parse(binding.property());
            int index = IntStream.range(0, before.size())
                    .filter(each -> property.startsWith(path.then(each)))
                    .findFirst()
                    .orElse(-1);
            Integer newIndex = index < 0 ? null : newIndices.get(before.get(index));
            if (newIndex != null) {
                kept.add(binding.withProperty(path.then(newIndex)
                        .then(property.after(path.then(index)))
                        .toString()));
            } else if (index < 0 || after.size() >= before.size()) {
                kept.add(binding);
            }
        }
        draft.set(bindingsOf(asset, draft), List.copyOf(kept));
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
        draft.set(bindingsOf(asset, draft), List.copyOf(kept));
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

    private static JsonPath bindingsOf(AssetKey asset, ProjectDraft draft) {
        return asset.addressIn(draft.project()).then("bindings");
    }

    private static String pathOf(JsonPath property, AssetKey asset, Project project) {
        return property.after(asset.addressIn(project)).inFile().toString();
    }
}
