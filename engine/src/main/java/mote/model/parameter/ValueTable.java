package mote.model.parameter;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import mote.base.state.SimulationState;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.model.project.Parameter;
import org.jspecify.annotations.Nullable;

/** The values of parameters or of bound properties. A row holds up to four numbers, or a gradient or a curve. */
public final class ValueTable implements SimulationState {
    public static final int COMPONENTS = 4;

    private final float[] numbers;
    private final @Nullable Object[] objects;

    public ValueTable(int rows) {
        numbers = new float[COMPONENTS * rows];
        objects = new Object[rows];
    }

    /** Returns the parameters' defaults, followed by rows of zeros up to a size. */
    public static ValueTable defaultsOf(List<Parameter> parameters, int rows) {
        ValueTable table = new ValueTable(rows);
        for (int row = 0; row < parameters.size(); row++) {
            float[] components = parameters.get(row).components();
            System.arraycopy(components, 0, table.numbers, COMPONENTS * row, components.length);
            table.objects[row] = switch (parameters.get(row)) {
                case Parameter.GradientValue gradient -> gradient.value();
                case Parameter.CurveValue curve -> curve.value();
                default -> null;
            };
        }
        return table;
    }

    public ValueTable copy() {
        ValueTable copy = new ValueTable(rows());
        for (int row = 0; row < rows(); row++) {
            copy.copyRow(row, this, row);
        }
        return copy;
    }

    public int rows() {
        return objects.length;
    }

    public float number(int row, int component) {
        return numbers[COMPONENTS * row + component];
    }

    public void setNumber(int row, int component, float number) {
        numbers[COMPONENTS * row + component] = number;
    }

    /** Returns a row's gradient or curve, or null if it holds numbers. */
    public @Nullable Object object(int row) {
        return objects[row];
    }

    public void setObject(int row, Object object) {
        objects[row] = object;
    }

    public void copyRow(int row, ValueTable source, int sourceRow) {
        System.arraycopy(source.numbers, COMPONENTS * sourceRow, numbers, COMPONENTS * row, COMPONENTS);
        objects[row] = source.objects[sourceRow];
    }

    /** Whether another table has the same value in a row. */
    public boolean agreesWith(ValueTable other, int row) {
        int from = COMPONENTS * row;
        return Arrays.equals(numbers, from, from + COMPONENTS, other.numbers, from, from + COMPONENTS)
                && holds(row, other.objects[row]);
    }

    /** Whether a row's gradient or curve equals another. Their own comparison would allocate iterators. */
    public boolean holds(int row, @Nullable Object object) {
        return switch (objects[row]) {
            case Gradient held
            when object instanceof Gradient other ->
                held.resolution() == other.resolution()
                        && areEqual(held.colors(), other.colors())
                        && areEqual(held.alphas(), other.alphas());
            case Curve held
            when object instanceof Curve other ->
                held.resolution() == other.resolution()
                        && areEqual(held.keys(), other.keys())
                        && areEqual(held.otherKeys(), other.otherKeys());
            case null, default -> Objects.equals(objects[row], object);
        };
    }

    private static boolean areEqual(@Nullable List<?> first, @Nullable List<?> second) {
        if (first == null || second == null) {
            return first == null && second == null;
        }
        boolean equal = first.size() == second.size();
        for (int i = 0; equal && i < first.size(); i++) {
            equal = first.get(i).equals(second.get(i));
        }
        return equal;
    }
}
