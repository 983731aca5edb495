package mote.validation;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;

/** Checks effects' names, groups, prewarming and nested effects. */
final class EffectChecks {
    private final ValidationContext context;
    private final Map<Integer, Asset<Effect>> effects;

    EffectChecks(ValidationContext context) {
        this.context = context;
        effects = Asset.byId(context.library.particleEffectDescriptors());
    }

    void run() {
        Set<String> names = new HashSet<>();
        for (Asset<Effect> effect : effects.values()) {
            Node node = context.node(AssetLibrary.EFFECTS, effect.id());
            if (!effect.name().isEmpty() && !names.add(effect.name())) {
                context.report(
                        Problem.Level.WARNING,
                        node.address().then("name"),
                        "an earlier effect is also called " + JsonWriter.quote(effect.name())
                                + ", so a game cannot play this one by name");
            }
            for (Node launch : node.child("emitterSpawnContexts").orElseThrow().children()) {
                if (launch.value() instanceof EmitterLaunch named
                        && !named.group().isEmpty()
                        && effect.value().groups().stream()
                                .noneMatch(group -> group.name().equals(named.group()))) {
                    context.report(
                            Problem.Level.WARNING,
                            launch.address().then("group"),
                            "this effect has no group " + JsonWriter.quote(named.group()));
                }
                if (launch.value() instanceof EmitterLaunch warm
                        && warm.timeRange().prewarm() > EmitterLaunch.TimeRange.MAX_PREWARM) {
                    context.report(
                            Problem.Level.WARNING,
                            launch.address().then("timeRange").then("prewarm"),
                            "only " + (int) EmitterLaunch.TimeRange.MAX_PREWARM + " s of it are played");
                }
            }
            node.child("innerEffects").orElseThrow().children().forEach(nested -> checkNested(nested, effect));
            if (effect.value().sleepWhenHidden()
                    && !DialectSelector.confettiEmitters(context.emittersOf(effect.id()))
                            .isEmpty()) {
                context.reporterAt(node)
                        .warn(
                                "sleepWhenHidden",
                                "has no effect, as an effect with confetti emitters cannot sleep; change their dialect to mote");
            }
        }
    }

    private void checkNested(Node node, Asset<Effect> outer) {
        Effect.Nested entry = (Effect.Nested) Objects.requireNonNull(node.value());
        int nestedId = entry.effectId();
        context.report(
                Problem.Level.FATAL_IN_CONFETTI,
                node.address(),
                "Confetti has no nested effects, and an export for it leaves this one out");
        Optional.ofNullable(effects.get(nestedId))
                .ifPresent(inner -> checkOverridden(inner.value(), outer.value(), context.reporterAt(node)));
        if (leadsTo(nestedId, outer.id(), new HashSet<>())) {
            context.report(
                    Problem.Level.WARNING,
                    node.address().then("effectId"),
                    "this puts the effect inside itself, where it does not play");
        } else if (effects.containsKey(nestedId)
                && effects.get(nestedId).value().emitterSpawnContexts().stream().anyMatch(context::isConfetti)) {
            context.report(
                    Problem.Level.WARNING,
                    node.address().then("effectId"),
                    "its confetti emitters do not play inside another effect; change their dialect to mote");
        }
    }

    /** Only the outermost effect's hue shift and detail levels apply. */
    private static void checkOverridden(Effect inner, Effect outer, ProblemReporter reporter) {
        if (inner.hueShift() != 0 && inner.hueShift() != outer.hueShift()) {
            reporter.warn(
                    "effectId",
                    "names an effect whose hueShift does not apply while it is nested; set it on the outer effect");
        }
        if (!inner.detailLevels().isEmpty() && outer.detailLevels().isEmpty()) {
            reporter.warn(
                    "effectId",
                    "names an effect whose detailLevels do not apply while it is nested; add them to the outer effect");
        }
    }

    private boolean leadsTo(int from, int target, Set<Integer> visited) {
        Asset<Effect> effect = effects.get(from);
        return from == target
                || (effect != null
                        && visited.add(from)
                        && effect.value().innerEffects().stream()
                                .anyMatch(nested -> leadsTo(nested.effectId(), target, visited)));
    }
}
