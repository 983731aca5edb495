package mote.editor.model.edit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;
import mote.kernel.schema.StablePath;
import mote.model.project.Asset;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;

/** Finds the bindings of properties, and the properties of bindings. */
public final class BindingLookup {
    private BindingLookup() {}

    /** The bindings of a property, in the order in which they apply. */
    public static List<Node> bindingsOf(Node property) {
        return bindingsOfAsset(property).stream()
                .filter(binding -> propertyOf(binding).map(Node::address).equals(Optional.of(property.address())))
                .toList();
    }

    /** The bindings of a property and of its parts, such as a gradient's stops. */
    public static List<Node> bindingsWithin(Node property) {
        return bindingsOfAsset(property).stream()
                .filter(binding -> propertyOf(binding)
                        .filter(bound -> bound.address().startsWith(property.address()))
                        .isPresent())
                .toList();
    }

    /** The bindings that decide a property's value: the last that replaces it, if any does, and all after that. */
    public static List<ParameterBinding> effectiveBindingsOf(Node property) {
        List<ParameterBinding> all =
                bindingsOf(property).stream().map(BindingLookup::bindingIn).toList();
        int replacing = all.stream().map(ParameterBinding::mode).toList().lastIndexOf(ParameterBinding.Mode.REPLACE);
        return all.subList(Math.max(replacing, 0), all.size());
    }

    public static ParameterBinding bindingIn(Node binding) {
        return (ParameterBinding) Objects.requireNonNull(binding.value());
    }

    public static boolean canOnlyBeReplaced(Node property) {
        return property.value() instanceof Curve || property.value() instanceof Gradient;
    }

    /** All bindings of the asset that a node is in. */
    private static List<Node> bindingsOfAsset(Node node) {
        return assetOf(node)
                .flatMap(asset -> asset.child("bindings"))
                .map(Node::children)
                .orElse(List.of());
    }

    /** The property that a binding leads to, which may be disabled. */
    public static Optional<Node> propertyOf(Node binding) {
        return StablePath.resolve(
                assetOf(binding).orElseThrow().includingDisabled(),
                bindingIn(binding).property());
    }

    /** The default value of the parameter of the same type that replaces a property, if there is one. */
    public static Optional<Node> boundDefaultOf(Node property, Node root) {
        return effectiveBindingsOf(property).stream()
                .filter(binding -> binding.mode() == ParameterBinding.Mode.REPLACE)
                .flatMap(binding -> root.child("parameters").orElseThrow().children().stream()
                        .filter(node -> node.value() instanceof Parameter parameter
                                && parameter.name().equals(binding.parameter())))
                .findFirst()
                .flatMap(parameter -> parameter.child("value"))
                .filter(value -> value.type().equals(property.presentType()));
    }

    static Optional<Node> assetOf(Node node) {
        return node.value() instanceof Asset<?>
                ? Optional.of(node)
                : Optional.ofNullable(node.parent()).flatMap(BindingLookup::assetOf);
    }
}
