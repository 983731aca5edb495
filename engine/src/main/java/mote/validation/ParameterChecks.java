package mote.validation;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import mote.json.JsonWriter;
import mote.parameter.Bindings;
import mote.problem.Problem;
import mote.project.Binding;
import mote.project.Parameter;
import mote.schema.Node;

/** Whether parameters can be told apart, and bindings can work. */
final class ParameterChecks {
    private final Inspection inspection;

    ParameterChecks(Inspection inspection) {
        this.inspection = inspection;
    }

    void run() {
        Set<String> names = new HashSet<>();
        for (Node node : inspection.root.child("parameters").orElseThrow().children()) {
            if (node.value() instanceof Parameter parameter && !names.add(parameter.name())) {
                inspection.report(
                        Problem.Level.WARNING,
                        node.address().then("name"),
                        "an earlier parameter is also called " + JsonWriter.quote(parameter.name())
                                + ", and hides this one");
            }
        }
        for (Node list : inspection.root.child("assets").orElseThrow().children()) {
            list.children().forEach(this::checkBindings);
        }
    }

    private void checkBindings(Node asset) {
        for (Node node : asset.child("bindings").orElseThrow().children()) {
            Bindings.faultOf((Binding) Objects.requireNonNull(node.value()), asset, inspection.project)
                    .ifPresent(fault -> inspection.report(
                            Problem.Level.WARNING, node.address(), "the binding does nothing: " + fault));
        }
    }
}
