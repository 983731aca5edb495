package mote.model.parameter;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.StablePath;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** Resolves bindings, and puts parameters' values into the properties that are bound to them. */
public final class ParameterBinder {
    /** Finding and replacing a value needs no module types. */
    private static final Schema EMPTY_SCHEMA = Schema.of(List.of());

    private ParameterBinder() {}

    /** Returns the properties that have valid bindings. */
    public static List<BoundProperty> resolve(Project project) {
        List<BoundProperty> properties = new ArrayList<>();
        for (Field list : project.parameters().isEmpty()
                ? List.<Field>of()
                : ValueType.Struct.of(AssetLibrary.class).fields()) {
            List<Asset<?>> assets = project.assets().list(list.key());
            for (int i = 0; i < assets.size(); i++) {
                if (!assets.get(i).bindings().isEmpty()) {
                    Node asset = nodeAt(AssetLibrary.addressOf(list.key()).then(i), project);
                    properties.addAll(
                            resolve(new AssetId(list.key(), assets.get(i).id()), asset, project));
                }
            }
        }
        return List.copyOf(properties);
    }

    /** Applies the parameters' defaults. The bindings stay in the result, so do not apply them to it again. */
    public static Project applyDefaults(Project project) {
        ValueTable defaults =
                ValueTable.defaultsOf(project.parameters(), project.parameters().size());
        ValueTable result = new ValueTable(1);
        Project bound = project;
        for (BoundProperty property : resolve(project)) {
            property.evaluate(defaults, result, 0);
            bound = nodeAt(property.address(), bound).replace(property.valueIn(result, 0), Project.class);
        }
        return bound;
    }

    /** Returns the node at a path that the project is known to have, such as a {@link BoundProperty}'s. */
    public static Node nodeAt(JsonPath address, Project project) {
        return EMPTY_SCHEMA.root(project).find(address).orElseThrow();
    }

    /** Returns why a binding of an asset is invalid, if it is. */
    public static Optional<String> errorOf(ParameterBinding binding, Node asset, Project project) {
        Parameter parameter = project.parameter(binding.parameter()).orElse(null);
        Node property = propertyOf(binding, asset).orElse(null);
        if (parameter == null) {
            return Optional.of("there is no parameter " + JsonWriter.quote(binding.parameter()));
        } else if (property == null && binding.property().matches(".*/\\d+(/.*)?")) {
            return Optional.of(JsonWriter.quote(binding.property())
                    + " names a list entry by its index; give the entry an id, and write # and that id");
        } else if (property == null || !isBindable(property)) {
            return Optional.of(JsonWriter.quote(binding.property())
                    + " does not lead to a number, vector, colour, gradient or curve");
        } else if (!isCompatible(parameter, property)) {
            return Optional.of("the parameter " + JsonWriter.quote(parameter.name())
                    + " is not the same kind of value as " + binding.property());
        } else if (isGradientOrCurve(property) && binding.mode() != ParameterBinding.Mode.REPLACE) {
            return Optional.of("a gradient or a curve can only be replaced");
        } else if (binding.remap() != null && !(parameter instanceof Parameter.Amount)) {
            return Optional.of("only a number parameter can be remapped");
        }
        return isPartOfReplaced(property, asset, project)
                ? Optional.of("a parameter replaces the whole gradient or curve that holds " + binding.property())
                : Optional.empty();
    }

    public static boolean isBindable(Node property) {
        return (componentCount(property) > 0 || isGradientOrCurve(property))
                && !property.address().steps().contains("bindings");
    }

    /**
     * A number is compatible with any number, vector or colour, a vector with three components, and a colour with three
     * or four. Gradients and curves are compatible with their own kind.
     */
    public static boolean isCompatible(Parameter parameter, Node property) {
        int available = parameter.components().length;
        int required = componentCount(property);
        return switch (parameter) {
            case Parameter.GradientValue unused -> property.value() instanceof Gradient;
            case Parameter.CurveValue unused -> property.value() instanceof Curve;
            default -> required > 0 && (available == 1 || available == required || (available == 4 && required == 3));
        };
    }

    static int componentCount(Node property) {
        if (property.value() == null || property.address().last().equals("id")) {
            return 0;
        } else if (property.presentType() instanceof ValueType.Struct struct) {
            return struct.isTuple() && struct.fields().size() <= ValueTable.COMPONENTS
                    ? struct.fields().size()
                    : 0;
        }
        return property.presentType() == ValueType.Scalar.NUMBER || property.presentType() == ValueType.Scalar.COUNT
                ? 1
                : 0;
    }

    private static List<BoundProperty> resolve(AssetId id, Node asset, Project project) {
        Map<JsonPath, List<BoundProperty.Step>> chains = new LinkedHashMap<>();
        for (ParameterBinding binding : bindingsOf(asset)) {
            Node target = propertyOf(binding, asset).orElse(null);
            if (target != null
                    && !target.isDisabled()
                    && errorOf(binding, asset, project).isEmpty()) {
                Node tuple = tupleAround(target);
                chains.computeIfAbsent((tuple == null ? target : tuple).address(), address -> new ArrayList<>())
                        .add(stepOf(binding, target, project));
            }
        }
        return chains.entrySet().stream()
                .map(chain -> new BoundProperty(id, nodeAt(chain.getKey(), project), chain.getValue()))
                .toList();
    }

    private static BoundProperty.Step stepOf(ParameterBinding binding, Node target, Project project) {
        Parameter parameter = project.parameter(binding.parameter()).orElseThrow();
        Node tuple = tupleAround(target);
        int from = tuple == null
                ? 0
                : tuple.children().stream().map(Node::address).toList().indexOf(target.address());
        // A single number changes a colour and leaves its opacity.
        int count = Math.min(componentCount(target), parameter instanceof Parameter.Amount ? 3 : 4);
        Curve remap = binding.remap();
        return new BoundProperty.Step(
                project.parameters().indexOf(parameter),
                parameter,
                binding.mode(),
                from,
                from + count,
                remap == null ? null : Curve.sorted(remap.keys()));
    }

    /** Returns the vector or colour that a node is one component of, or null. */
    private static @Nullable Node tupleAround(Node node) {
        Node parent = node.parent();
        return parent != null && componentCount(parent) > 0 ? parent : null;
    }

    private static boolean isPartOfReplaced(Node property, Node asset, Project project) {
        return Stream.iterate(property.parent(), Objects::nonNull, Node::parent)
                .filter(ParameterBinder::isGradientOrCurve)
                .anyMatch(whole -> bindingsOf(asset).stream()
                        .anyMatch(other ->
                                propertyOf(other, asset).map(Node::address).equals(Optional.of(whole.address()))
                                        && errorOf(other, asset, project).isEmpty()));
    }

    private static boolean isGradientOrCurve(Node property) {
        return property.value() instanceof Gradient || property.value() instanceof Curve;
    }

    private static Optional<Node> propertyOf(ParameterBinding binding, Node asset) {
        return StablePath.resolve(asset.includingDisabled(), binding.property());
    }

    private static List<ParameterBinding> bindingsOf(Node asset) {
        return ((Asset<?>) Objects.requireNonNull(asset.value())).bindings();
    }
}
