package mote.interop.confetti;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.ParticleSpawnState;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.report.FeatureOutcome;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.Spawner;
import mote.module.generator.Constant;

/**
 * A project rewritten for Confetti.
 *
 * @param outcomes what became of the authored project's features
 * @param origins the authored emitter that each written one stands for, by id; one that was kept as it is has no entry
 */
public record LoweredProject(
        Project project, LoadedAssets assets, List<FeatureOutcome> outcomes, Map<Integer, Integer> origins) {
    /** Returns the project with endless emitters and particles ended after some seconds, to keep a trial run short. */
    public Project truncated(float seconds) {
        UnaryOperator<EmitterLaunch> shortened = launch -> launch.timeRange().duration()
                                < EmissionFit.FOREVER * AuthoredEmitter.STEP / 2
                        || !origins.containsKey(launch.emitterDescriptorId())
                ? launch
                : RecordCopies.with(launch, "timeRange", RecordCopies.with(launch.timeRange(), "duration", seconds));
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors().stream()
                .map(effect -> effect.withValue(RecordCopies.with(
                        effect.value(),
                        "emitterSpawnContexts",
                        effect.value().emitterSpawnContexts().stream()
                                .map(shortened)
                                .toList())))
                .toList();
        List<Asset<Spawner>> spawners = project.assets().particleSpawners().stream()
                .map(spawner -> spawner.value().lifetimeAttributeGenerator() instanceof Constant<Float>(Float lifetime)
                                && lifetime > Math.max(seconds, ParticleSpawnState.MAX_RECORDED_LIFETIME)
                        ? spawner.withValue(RecordCopies.with(
                                spawner.value(), "lifetimeAttributeGenerator", new Constant<>(seconds)))
                        : spawner)
                .toList();
        return RecordCopies.with(
                project,
                "assets",
                RecordCopies.with(
                        project.assets(), Map.of(AssetLibrary.EFFECTS, effects, AssetLibrary.SPAWNERS, spawners)));
    }

    /** The outcomes that are not exact. */
    public List<FeatureOutcome> losses() {
        return FeatureOutcome.lossesAmong(outcomes);
    }
}
