package mote.validation;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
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
            node.child("innerEffects").orElseThrow().children().forEach(nested -> checkNested(nested, effect.id()));
        }
    }

    private void checkNested(Node node, int outerId) {
        int nestedId = ((Effect.Nested) Objects.requireNonNull(node.value())).effectId();
        context.report(
                Problem.Level.FATAL_IN_CONFETTI,
                node.address(),
                "Confetti has no nested effects, and an export for it leaves this one out");
        if (leadsTo(nestedId, outerId, new HashSet<>())) {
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

    private boolean leadsTo(int from, int target, Set<Integer> visited) {
        Asset<Effect> effect = effects.get(from);
        return from == target
                || (effect != null
                        && visited.add(from)
                        && effect.value().innerEffects().stream()
                                .anyMatch(nested -> leadsTo(nested.effectId(), target, visited)));
    }
}
