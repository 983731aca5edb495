package mote.model.parameter;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.json.JsonPath;
import mote.kernel.curve.Curve;
import mote.kernel.schema.Node;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import mote.model.project.AssetId;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import org.jspecify.annotations.Nullable;

/** A property with all of its valid bindings, in order. A vector or a colour counts as one property. */
public final class BoundProperty {
    private static final int REMAP_SAMPLES = 256;

    private final AssetId asset;
    private final JsonPath address;
    private final ValueType type;
    private final float[] authored;
    private final List<Step> steps;

    /**
     * One binding.
     *
     * @param index the parameter's index in the project
     * @param from the first of the property's components that it changes
     * @param to the one after the last
     * @param remap the remapping curve's keys, sorted
     */
    record Step(
            int index,
            Parameter parameter,
            ParameterBinding.Mode mode,
            int from,
            int to,
            @Nullable List<Curve.Key> remap) {

        float operand(ValueTable parameters, int component) {
            if (parameter instanceof Parameter.Amount amount) {
                float number = parameters.number(index, 0);
                return remap == null ? number : Curve.valueAt(remap, amount.fractionOf(number));
            }
            return parameters.number(index, component);
        }

        /** Returns the limits of a number parameter's operand, which are infinite if it has none. */
        float[] limits() {
            if (remap != null) {
                Curve curve = new Curve(remap, null, REMAP_SAMPLES);
                return new float[] {curve.minValue(), curve.maxValue()};
            }
            Parameter.Range range = ((Parameter.Amount) parameter).range();
            return range == null
                    ? new float[] {Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY}
                    : new float[] {range.minimum(), range.maximum()};
        }
    }

    BoundProperty(AssetId asset, Node property, List<Step> steps) {
        this.asset = asset;
        this.steps = List.copyOf(steps);
        address = property.address();
        type = property.presentType();
        List<Node> parts = type instanceof ValueType.Struct ? property.children() : List.of(property);
        authored = new float[ParameterBinder.componentCount(property)];
        for (int component = 0; component < authored.length; component++) {
            authored[component] =
                    ((Number) Objects.requireNonNull(parts.get(component).value())).floatValue();
        }
    }

    public AssetId asset() {
        return asset;
    }

    /** Returns its path in the project. */
    public JsonPath address() {
        return address;
    }

    /** Returns the name of the first parameter that it is bound to. */
    public String firstParameter() {
        return steps.getFirst().parameter().name();
    }

    /** Whether it is a single number or count. */
    public boolean isNumber() {
        return authored.length == 1 && type instanceof ValueType.Scalar;
    }

    /**
     * Returns the lowest and the highest value that a {@linkplain #isNumber number} can get, or nothing if it has no
     * limit.
     */
    public List<Object> extremes() {
        float lowest = authored[0];
        float highest = authored[0];
        for (Step step : steps) {
            float[] operands = step.limits();
            float[] values = {lowest, highest};
            lowest = Float.POSITIVE_INFINITY;
            highest = Float.NEGATIVE_INFINITY;
            for (float value : values) {
                for (float operand : operands) {
                    float result = step.mode().apply(value, operand);
                    result = Float.isFinite(result) ? rounded(result) : result;
                    lowest = Math.min(lowest, result);
                    highest = Math.max(highest, result);
                }
            }
        }
        return Float.isFinite(lowest) && Float.isFinite(highest) ? List.of(boxed(lowest), boxed(highest)) : List.of();
    }

    /** Applies the bindings to the value in the file, and puts the result in a row of a table. Allocates nothing. */
    public void evaluate(ValueTable parameters, ValueTable results, int row) {
        if (authored.length == 0) {
            results.copyRow(row, parameters, steps.getLast().index());
            return;
        }
        for (int component = 0; component < authored.length; component++) {
            float value = authored[component];
            for (int i = 0; i < steps.size(); i++) {
                Step step = steps.get(i);
                if (component >= step.from() && component < step.to()) {
                    value = rounded(step.mode().apply(value, step.operand(parameters, component)));
                }
            }
            results.setNumber(row, component, value);
        }
    }

    /** Returns a result of {@link #evaluate} as a value of the property's own type. */
    public Object valueIn(ValueTable results, int row) {
        if (authored.length == 0) {
            return Objects.requireNonNull(results.object(row));
        } else if (type instanceof ValueType.Struct tuple) {
            List<@Nullable Object> components = new ArrayList<>();
            for (int component = 0; component < authored.length; component++) {
                components.add(results.number(row, component));
            }
            return tuple.create(components, UnmappedJson.NONE);
        }
        return boxed(results.number(row, 0));
    }

    private Object boxed(float number) {
        return type == ValueType.Scalar.COUNT ? (Object) (int) number : (Object) number;
    }

    private float rounded(float value) {
        return type == ValueType.Scalar.COUNT ? (float) Math.max(Math.round(value), 0) : value;
    }
}
