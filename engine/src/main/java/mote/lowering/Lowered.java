package mote.lowering;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import mote.asset.Assets;
import mote.generator.Constant;
import mote.lowering.fit.Dose;
import mote.lowering.study.Birth;
import mote.lowering.study.Subject;
import mote.lowering.verdict.Verdict;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.project.Spawner;
import mote.schema.Records;

/**
 * A project as Confetti gets it.
 *
 * @param verdicts on the authored project's features
 * @param origins the authored emitter that each written one stands for, by id; one that was kept as it is has no entry
 */
public record Lowered(Project project, Assets assets, List<Verdict> verdicts, Map<Integer, Integer> origins) {
    /**
     * With its endless emitters and particles ended after some seconds, for a rehearsal that would learn nothing more
     * from them.
     */
    public Project cutShort(float seconds) {
        UnaryOperator<Launch> shortened = launch -> launch.timeRange().duration() < Dose.FOREVER * Subject.STEP / 2
                        || !origins.containsKey(launch.emitterDescriptorId())
                ? launch
                : Records.with(launch, "timeRange", Records.with(launch.timeRange(), "duration", seconds));
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors().stream()
                .map(effect -> effect.withValue(Records.with(
                        effect.value(),
                        "emitterSpawnContexts",
                        effect.value().emitterSpawnContexts().stream()
                                .map(shortened)
                                .toList())))
                .toList();
        List<Asset<Spawner>> spawners = project.assets().particleSpawners().stream()
                .map(spawner -> spawner.value().lifetimeAttributeGenerator() instanceof Constant<Float>(Float lifetime)
                                && lifetime > Math.max(seconds, Birth.LONGEST_LIFE)
                        ? spawner.withValue(
                                Records.with(spawner.value(), "lifetimeAttributeGenerator", new Constant<>(seconds)))
                        : spawner)
                .toList();
        return Records.with(
                project,
                "assets",
                Records.with(project.assets(), Map.of(Library.EFFECTS, effects, Library.SPAWNERS, spawners)));
    }

    /** What is not exact. */
    public List<Verdict> losses() {
        return Verdict.lossesAmong(verdicts);
    }
}
