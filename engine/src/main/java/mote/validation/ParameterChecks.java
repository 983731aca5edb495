package mote.validation;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;

/** Checks that parameters have distinct names, and that bindings are valid. */
final class ParameterChecks {
    private final ValidationContext context;

    ParameterChecks(ValidationContext context) {
        this.context = context;
    }

    void run() {
        Set<String> names = new HashSet<>();
        for (Node node : context.root.child("parameters").orElseThrow().children()) {
            if (node.value() instanceof Parameter parameter && !names.add(parameter.name())) {
                context.report(
                        Problem.Level.WARNING,
                        node.address().then("name"),
                        "an earlier parameter is also called " + JsonWriter.quote(parameter.name())
                                + ", and hides this one");
            }
        }
        for (Node list : context.root.child("assets").orElseThrow().children()) {
            list.children().forEach(this::checkBindings);
        }
    }

    private void checkBindings(Node asset) {
        for (Node node : asset.child("bindings").orElseThrow().children()) {
            ParameterBinder.errorOf((ParameterBinding) Objects.requireNonNull(node.value()), asset, context.project)
                    .ifPresent(error -> context.report(
                            Problem.Level.WARNING, node.address(), "the binding does nothing: " + error));
        }
    }
}
