package mote.validation;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mote.dialect.mote.MoteWorld;
import mote.json.JsonWriter;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Library;
import mote.schema.Node;

/** Whether groups, prewarming and inner effects are what they seem. */
final class EffectChecks {
    private final Inspection inspection;
    private final Map<Integer, Asset<Effect>> effects;

    EffectChecks(Inspection inspection) {
        this.inspection = inspection;
        effects = Asset.byId(inspection.library.particleEffectDescriptors());
    }

    void run() {
        for (Asset<Effect> effect : effects.values()) {
            Node node = inspection.node(Library.EFFECTS, effect.id());
            for (Node launch : node.child("emitterSpawnContexts").orElseThrow().children()) {
                if (launch.value() instanceof Launch named
                        && !named.group().isEmpty()
                        && effect.value().groups().stream()
                                .noneMatch(group -> group.name().equals(named.group()))) {
                    inspection.report(
                            Problem.Level.WARNING,
                            launch.address().then("group"),
                            "this effect has no group " + JsonWriter.quote(named.group()));
                }
                if (launch.value() instanceof Launch warm && warm.timeRange().prewarm() > MoteWorld.LONGEST_PREWARM) {
                    inspection.report(
                            Problem.Level.WARNING,
                            launch.address().then("timeRange").then("prewarm"),
                            "only " + (int) MoteWorld.LONGEST_PREWARM + " s of it are played");
                }
            }
            node.child("innerEffects").orElseThrow().children().forEach(inner -> checkInner(inner, effect.id()));
        }
    }

    private void checkInner(Node node, int outerId) {
        int innerId = ((Effect.Inner) Objects.requireNonNull(node.value())).effectId();
        inspection.report(
                Problem.Level.FATAL_IN_CONFETTI,
                node.address(),
                "Confetti has no inner effects, and an export for it leaves this one out");
        if (leadsTo(innerId, outerId, new HashSet<>())) {
            inspection.report(
                    Problem.Level.WARNING,
                    node.address().then("effectId"),
                    "this puts the effect inside itself, where it does not play");
        } else if (effects.containsKey(innerId)
                && effects.get(innerId).value().emitterSpawnContexts().stream().anyMatch(inspection::isConfetti)) {
            inspection.report(
                    Problem.Level.WARNING,
                    node.address().then("effectId"),
                    "its confetti emitters do not play inside another effect; change their dialect to mote");
        }
    }

    private boolean leadsTo(int from, int goal, Set<Integer> seen) {
        Asset<Effect> effect = effects.get(from);
        return from == goal
                || (effect != null
                        && seen.add(from)
                        && effect.value().innerEffects().stream()
                                .anyMatch(inner -> leadsTo(inner.effectId(), goal, seen)));
    }
}
