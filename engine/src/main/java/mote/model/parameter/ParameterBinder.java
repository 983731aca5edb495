package mote.model.parameter;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** Puts parameters' values into the properties that are bound to them. */
public final class ParameterBinder {
    /** Finding and replacing a value needs no module types. */
    private static final Schema EMPTY_SCHEMA = Schema.of(List.of());

    private ParameterBinder() {}

    /**
     * Applies all bindings. Parameters that are not among the values have their defaults. Invalid bindings are skipped.
     */
    public static Project apply(Project project, Map<String, float[]> values) {
        Project bound = project;
        for (Field list : project.parameters().isEmpty()
                ? List.<Field>of()
                : ValueType.Struct.of(AssetLibrary.class).fields()) {
            List<Asset<?>> assets = project.assets().list(list.key());
            for (int i = 0; i < assets.size(); i++) {
                for (ParameterBinding binding : assets.get(i).bindings()) {
                    Node asset = EMPTY_SCHEMA
                            .root(bound)
                            .find(AssetLibrary.addressOf(list.key()).then(i))
                            .orElseThrow();
                    if (errorOf(binding, asset, project).isEmpty()) {
                        Node property =
                                asset.find(JsonPath.parse(binding.property())).orElseThrow();
                        float[] components = project.parameter(binding.parameter())
                                .orElseThrow()
                                .components();
                        float[] given = values.getOrDefault(binding.parameter(), components);
                        System.arraycopy(given, 0, components, 0, Math.min(given.length, components.length));
                        bound = property.replace(combine(property, components, binding.mode()), Project.class);
                    }
                }
            }
        }
        return bound;
    }

    /** Returns why a binding of an asset is invalid, if it is. */
    public static Optional<String> errorOf(ParameterBinding binding, Node asset, Project project) {
        Parameter parameter = project.parameter(binding.parameter()).orElse(null);
        Node property = asset.find(JsonPath.parse(binding.property())).orElse(null);
        if (parameter == null) {
            return Optional.of("there is no parameter " + JsonWriter.quote(binding.parameter()));
        } else if (property == null || !isBindable(property)) {
            return Optional.of(JsonWriter.quote(binding.property()) + " does not lead to a number, vector or colour");
        }
        return isCompatible(parameter, property)
                ? Optional.empty()
                : Optional.of("the parameter " + JsonWriter.quote(parameter.name())
                        + " is not the same kind of value as " + binding.property());
    }

    public static boolean isBindable(Node property) {
        return componentCount(property) > 0;
    }

    /** A number is compatible with anything, a vector with three components, and a colour with three or four. */
    public static boolean isCompatible(Parameter parameter, Node property) {
        int available = parameter.components().length;
        int required = componentCount(property);
        return required > 0 && (available == 1 || available == required || (available == 4 && required == 3));
    }

    private static int componentCount(Node property) {
        if (property.value() == null || property.address().last().equals("id")) {
            return 0;
        } else if (property.presentType() instanceof ValueType.Struct struct) {
            return struct.isTuple() ? struct.fields().size() : 0;
        }
        return property.presentType() == ValueType.Scalar.NUMBER || property.presentType() == ValueType.Scalar.COUNT
                ? 1
                : 0;
    }

    private static Object combine(Node property, float[] components, ParameterBinding.Mode mode) {
        if (property.presentType() instanceof ValueType.Struct struct) {
            List<@Nullable Object> parts = new ArrayList<>();
            for (Node part : property.children()) {
                // A single number scales a colour and leaves its opacity unchanged.
                boolean kept = components.length == 1 && parts.size() == 3;
                parts.add(
                        kept
                                ? part.value()
                                : combine(
                                        part,
                                        new float[] {components[components.length == 1 ? 0 : parts.size()]},
                                        mode));
            }
            return struct.create(parts, UnmappedJson.NONE);
        }
        float value = components[0]
                * (mode == ParameterBinding.Mode.MULTIPLY
                        ? ((Number) Objects.requireNonNull(property.value())).floatValue()
                        : 1);
        return property.value() instanceof Integer ? (Object) Math.max(Math.round(value), 0) : (Object) value;
    }
}
