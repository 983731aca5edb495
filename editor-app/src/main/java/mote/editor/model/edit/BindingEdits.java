package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import mote.base.json.JsonPath;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.StablePath;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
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

    /**
     * Binds a property, which keeps its other bindings. One that replaces the value goes first, so that the others
     * still apply, and takes the place of any other such.
     */
    public static void bind(ProjectDraft draft, JsonPath property, String parameter, ParameterBinding.Mode mode) {
        boolean replaces = mode == ParameterBinding.Mode.REPLACE;
        List<Node> rivals = BindingLookup.bindingsOf(draft.node(property)).stream()
                .filter(other -> BindingLookup.bindingIn(other).mode() == mode
                        && (replaces
                                || BindingLookup.bindingIn(other).parameter().equals(parameter)))
                .toList();
        if (rivals.stream()
                .anyMatch(other -> BindingLookup.bindingIn(other).parameter().equals(parameter))) {
            return;
        }
        rivals.reversed().forEach(other -> draft.removeElement(other.address()));
        add(draft, property, new ParameterBinding("", parameter, mode));
        if (replaces) {
            List<Node> all = BindingLookup.bindingsOf(draft.node(property));
            moveTo(draft, all.getLast(), all.getFirst());
        }
    }

    /** Moves a binding by an offset among those of its property, as far as there are any. */
    public static void shift(ProjectDraft draft, JsonPath binding, int offset) {
        List<Node> all = BindingLookup.propertyOf(draft.node(binding))
                .map(BindingLookup::bindingsOf)
                .orElseThrow();
        int index = all.stream().map(Node::address).toList().indexOf(binding);
        moveTo(draft, all.get(index), all.get(Math.clamp(index + offset, 0, all.size() - 1)));
    }

    /** Gives a binding a remapping curve that changes nothing yet within its parameter's range: a straight line. */
    public static void addRemap(ProjectDraft draft, JsonPath binding) {
        Parameter.Range range = draft.project()
                .parameter(BindingLookup.bindingIn(draft.node(binding)).parameter())
                .map(parameter -> parameter instanceof Parameter.Amount amount ? amount.range() : null)
                .orElse(new Parameter.Range(0, 1));
        float slope = range.maximum() - range.minimum();
        BiFunction<Float, Float, Curve.Key> key = (time, value) ->
                new Curve.Key(time, value, Curve.Interpolation.BEZIER, slope, slope, 1 / 3f, 1 / 3f, false);
        draft.set(
                binding.then("remap"),
                RecordCopies.with(
                        new DefaultValues(draft.schema()).of(Curve.class),
                        "keys",
                        List.of(key.apply(0f, range.minimum()), key.apply(1f, range.maximum()))));
    }

    private static void moveTo(ProjectDraft draft, Node binding, Node place) {
        draft.moveElement(binding.address(), Integer.parseInt(place.address().last()));
    }

    /** Adds a binding after a property's others, pointed at that property. List entries on the way get ids. */
    static void add(ProjectDraft draft, JsonPath property, ParameterBinding binding) {
        JsonPath asset = BindingLookup.assetOf(draft.nodeIncludingDisabled(property))
                .orElseThrow()
                .address();
        for (JsonPath at = draft.nodeIncludingDisabled(property).address(); !at.equals(asset); at = at.parent()) {
            draft.ensureEntryId(at);
        }
        String path = StablePath.between(draft.node(asset), draft.nodeIncludingDisabled(property))
                .orElseThrow();
        draft.append(asset.then("bindings"), binding.withProperty(path));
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
                    case Gradient.Rgb(float r, float g, float b) -> new Parameter.Tint(name, new Rgba(r, g, b, 1));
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

    /** Gives the newest parameter, if it is a number, the range of a property that has both limits. */
    public static void copyRange(ProjectDraft draft, Field property) {
        List<Parameter> parameters = draft.project().parameters();
        if (parameters.getLast() instanceof Parameter.Amount amount
                && Double.isFinite(property.max() - property.min())
                && amount.value() >= property.min()
                && amount.value() <= property.max()) {
            draft.set(
                    JsonPath.parse("parameters").then(parameters.size() - 1).then("range"),
                    new Parameter.Range((float) property.min(), (float) property.max()));
        }
    }

    public static String uniqueName(String wanted, Project project) {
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
}
