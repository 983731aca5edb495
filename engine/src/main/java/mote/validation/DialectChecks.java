package mote.validation;

import java.util.Objects;
import java.util.Set;
import mote.crowd.Social;
import mote.format.Defaults;
import mote.generator.Constant;
import mote.json.Json;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Render;
import mote.schema.Field;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;
import mote.schema.Variant;
import mote.shape.random.ImageShape;

/** Whether what an emitter asks for is something that its dialect does. */
final class DialectChecks {
    /** Mote's keys that both dialects honour. */
    private static final Set<String> COMMON_KEYS = Set.of("name", "enabled", "bindings", "dialect");

    private final Inspection inspection;
    private final Defaults defaults;

    DialectChecks(Inspection inspection, Schema schema) {
        this.inspection = inspection;
        defaults = new Defaults(schema);
    }

    void run() {
        for (Asset<Emitter> emitter : inspection.emitters(Dialect.MOTE)) {

            inspection
                    .usage
                    .nodeOf(Library.SPAWNERS, emitter.value().particleSpawnerId())
                    .ifPresent(this::checkLifetime);
        }
        inspection
                .emitters(Dialect.CONFETTI)
                .forEach(emitter -> checkIsConfetti(inspection.node(Library.EMITTERS, emitter.id())));
        inspection.root.walk(node -> {
            if (node.value() instanceof Launch launch && inspection.isConfetti(launch)) {
                checkIsConfetti(node);
            } else if (node.value() instanceof ImageShape shape
                    && inspection
                            .assets
                            .image(inspection.project, shape.imageId())
                            .filter(shape::findsNothingIn)
                            .isPresent()) {
                inspection.report(
                        Problem.Level.WARNING,
                        node.address().then("threshold"),
                        "no pixel of the image passes the threshold, so no particle shows; change the threshold, or"
                                + " the image");
            }
        });
    }

    private void checkLifetime(Node spawner) {
        Node lifetime = spawner.child("lifetimeAttributeGenerator").orElseThrow();
        if (lifetime.value() instanceof Constant<?>(Float seconds) && seconds <= 0) {
            inspection.report(
                    Problem.Level.ERROR,
                    lifetime.address().then("value"),
                    "lifetime must be above 0 (found "
                            + Json.Numeral.of(seconds).digits() + ")");
        }
    }

    /** Goes through an emitter or a launch and the assets that it uses, but not into the launches of its triggers. */
    private void checkIsConfetti(Node node) {
        for (Node child : node.children()) {
            Field field = Objects.requireNonNull(child.field());
            if (field.isMoteOnly()) {
                if (!COMMON_KEYS.contains(field.key()) && !Objects.equals(child.value(), defaults.of(field))) {
                    inspection.report(
                            Problem.Level.WARNING,
                            child.address(),
                            field.key() + " has no effect on a confetti emitter; change the emitter's dialect to mote");
                }
            } else if (child.presentType() instanceof ValueType.Reference(String list)) {
                if (child.value() instanceof Integer id && !list.equals(Library.EMITTERS)) {
                    inspection.usage.nodeOf(list, id).ifPresent(this::checkIsConfetti);
                }
            } else if (!(child.value() instanceof Launch)) {
                child.variant().filter(Variant::isMoteOnly).ifPresent(variant -> reportMoteType(child, variant));
                checkIsConfetti(child);
            }
        }
    }

    private void reportMoteType(Node module, Variant variant) {
        if (module.value() instanceof Social
                || module.value() instanceof Render.Beam
                || module.value() instanceof Render.Strip) {
            inspection.report(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    module.address().then("type"),
                    variant.name() + " has no effect on a confetti emitter; change the emitter's dialect to mote");
        } else {
            inspection.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    module.address().then("type"),
                    "Confetti has no type " + variant.name() + "; use one of its own");
        }
    }
}
