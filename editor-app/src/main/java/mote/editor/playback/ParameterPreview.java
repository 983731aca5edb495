package mote.editor.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The values that the preview gives to parameters and providers, as a game would. They are not saved and not undoable.
 * A parameter's is dropped when an edit changes its default, which it would otherwise hide.
 */
public final class ParameterPreview {
    private static final String VALUE = "value";

    private final Document document;
    private final ObjectProperty<Map<String, List<Float>>> numbers = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Map<String, Object>> curvesAndGradients = new SimpleObjectProperty<>(Map.of());
    private final ObservableValue<Project> project;
    private List<Parameter> known;

    ParameterPreview(Document document) {
        this.document = document;
        known = document.project().parameters();
        // Subscribed before anything that plays, which must never see a value of the wrong kind.
        document.projectProperty().subscribe(this::dropOutdated);
        document.whenOpened(this::resetAll);
        project = Bindings.createObjectBinding(
                this::withCurvesAndGradients, document.projectProperty(), curvesAndGradients);
    }

    /** The numbers, vectors and colours that have been set, by name. */
    public ObservableValue<Map<String, List<Float>>> numbers() {
        return numbers;
    }

    /** The document's project, with the curves and gradients that have been set in the place of their defaults. */
    public ObservableValue<Project> project() {
        return project;
    }

    public void setNumbers(String name, List<Float> components) {
        put(numbers, name, List.copyOf(components));
    }

    /** Sets a parameter to a value of the same type as its default. */
    public void set(Parameter parameter, Object value) {
        switch (value) {
            case Float number -> setNumbers(parameter.name(), List.of(number));
            case Vec3(float x, float y, float z) -> setNumbers(parameter.name(), List.of(x, y, z));
            case Rgba(float r, float g, float b, float a) -> setNumbers(parameter.name(), List.of(r, g, b, a));
            default -> put(curvesAndGradients, parameter.name(), value);
        }
    }

    /** Returns the value that a parameter has in the preview. */
    public Object valueOf(Parameter parameter) {
        List<Float> set = numbers.get().get(parameter.name());
        if (set == null || set.size() != parameter.components().length) {
            return curvesAndGradients.get().getOrDefault(parameter.name(), defaultOf(parameter));
        }
        return switch (parameter) {
            case Parameter.Amount amount -> (Object) amount.clamp(set.getFirst());
            case Parameter.Vector _ -> new Vec3(set.get(0), set.get(1), set.get(2));
            default -> new Rgba(set.get(0), set.get(1), set.get(2), set.get(3));
        };
    }

    public boolean differsFromDefault(Parameter parameter) {
        return !valueOf(parameter).equals(defaultOf(parameter));
    }

    /** Makes the preview's value the parameter's default, as one undo step. */
    public void setAsDefault(Parameter parameter) {
        JsonPath value = JsonPath.ROOT
                .then("parameters")
                .then(document.project().parameters().indexOf(parameter))
                .then(VALUE);
        Object previewed = valueOf(parameter);
        document.edit("Set the default of " + parameter.name(), draft -> draft.set(value, previewed));
    }

    public void reset(String name) {
        put(numbers, name, null);
        put(curvesAndGradients, name, null);
    }

    public void resetAll() {
        numbers.set(Map.of());
        curvesAndGradients.set(Map.of());
    }

    private void dropOutdated() {
        List<Parameter> before = known;
        known = document.project().parameters();
        if (!known.equals(before)) {
            Map<String, Object> was = defaultsOf(before);
            Map<String, Object> now = defaultsOf(known);
            Stream.concat(was.keySet().stream(), now.keySet().stream())
                    .filter(name -> !Objects.equals(was.get(name), now.get(name)))
                    .forEach(this::reset);
        }
    }

    private Project withCurvesAndGradients() {
        Project saved = document.project();
        List<Parameter> previewed = saved.parameters().stream()
                .map(parameter -> switch (curvesAndGradients.get().get(parameter.name())) {
                    case Curve curve
                    when parameter instanceof Parameter.CurveValue -> new Parameter.CurveValue(parameter.name(), curve);
                    case Gradient gradient
                    when parameter instanceof Parameter.GradientValue ->
                        new Parameter.GradientValue(parameter.name(), gradient);
                    case null, default -> parameter;
                })
                .toList();
        return previewed.equals(saved.parameters()) ? saved : RecordCopies.with(saved, "parameters", previewed);
    }

    private Map<String, Object> defaultsOf(List<Parameter> parameters) {
        return parameters.stream().collect(Collectors.toMap(Parameter::name, this::defaultOf, (first, _) -> first));
    }

    public Object defaultOf(Parameter parameter) {
        return document.schema()
                .root((Record) parameter)
                .child(VALUE)
                .map(Node::value)
                .orElseThrow();
    }

    /** A null value removes the name. */
    private static <T> void put(ObjectProperty<Map<String, T>> values, String name, @Nullable T value) {
        if (!Objects.equals(values.get().get(name), value)) {
            Map<String, T> changed = new HashMap<>(values.get());
            changed.compute(name, (_, _) -> value);
            values.set(Map.copyOf(changed));
        }
    }
}
