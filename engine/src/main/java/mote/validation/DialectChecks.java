package mote.validation;

import java.util.Objects;
import java.util.Set;
import mote.base.json.Json;
import mote.base.problem.Problem;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.DrawSettings;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.RenderMode;
import mote.module.generator.Constant;
import mote.module.neighbor.NeighborForce;
import mote.module.shape.random.ImageShape;
import org.jspecify.annotations.Nullable;

/** Checks that an emitter uses only what its dialect supports. */
final class DialectChecks {
    /** Mote's keys that both dialects honour. */
    private static final Set<String> COMMON_KEYS = Set.of("name", "enabled", "bindings", "dialect");

    private final ValidationContext context;
    private final DefaultValues defaults;

    DialectChecks(ValidationContext context, Schema schema) {
        this.context = context;
        defaults = new DefaultValues(schema);
    }

    void run() {
        for (Asset<Emitter> emitter : DialectSelector.moteEmitters(context.emitters())) {
            context.reachable
                    .nodeOf(AssetLibrary.SPAWNERS, emitter.value().particleSpawnerId())
                    .ifPresent(this::checkLifetime);
        }
        DialectSelector.confettiEmitters(context.emitters())
                .forEach(emitter -> checkConfettiSupport(context.node(AssetLibrary.EMITTERS, emitter.id())));
        context.root.walk(node -> {
            if (node.value() instanceof EmitterLaunch launch && context.isConfetti(launch)) {
                checkConfettiSupport(node);
            } else if (node.value() instanceof ImageShape shape
                    && context.assets
                            .image(context.project, shape.imageId())
                            .filter(shape::hasNoPassingPixel)
                            .isPresent()) {
                context.report(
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
            context.report(
                    Problem.Level.ERROR,
                    lifetime.address().then("value"),
                    "lifetime must be above 0 (found "
                            + Json.Numeral.of(seconds).digits() + ")");
        }
    }

    /** Checks an emitter or a launch and the assets that it uses, but not the launches of its triggers. */
    private void checkConfettiSupport(Node node) {
        for (Node child : node.children()) {
            Field field = Objects.requireNonNull(child.field());
            if (field.isMoteOnly()) {
                if (!COMMON_KEYS.contains(field.key())
                        && !Objects.equals(withoutCommonKeys(child.value()), defaults.of(field))) {
                    context.report(
                            Problem.Level.WARNING,
                            child.address(),
                            field.key() + " has no effect on a confetti emitter; change the emitter's dialect to mote");
                }
            } else if (!(child.value() instanceof EmitterLaunch)) {
                AssetId.referredToBy(child)
                        .filter(asset -> !asset.list().equals(AssetLibrary.EMITTERS))
                        .flatMap(asset -> context.reachable.nodeOf(asset.list(), asset.id()))
                        .ifPresent(this::checkConfettiSupport);
                child.variant().filter(ModuleVariant::isMoteOnly).ifPresent(variant -> reportMoteType(child, variant));
                checkConfettiSupport(child);
            }
        }
    }

    /** Of the draw settings, both dialects honour {@code keepHue}. */
    private static @Nullable Object withoutCommonKeys(@Nullable Object value) {
        return value instanceof DrawSettings shading ? RecordCopies.with(shading, "keepHue", false) : value;
    }

    private void reportMoteType(Node module, ModuleVariant variant) {
        if (module.value() instanceof NeighborForce
                || module.value() instanceof RenderMode.Beam
                || module.value() instanceof RenderMode.Strip) {
            context.report(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    module.address().then("type"),
                    variant.name() + " has no effect on a confetti emitter; change the emitter's dialect to mote");
        } else {
            context.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    module.address().then("type"),
                    "Confetti has no type " + variant.name() + "; use one of its own");
        }
    }
}
