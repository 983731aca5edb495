package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.SelectedItem;
import mote.editor.model.edit.StageEdits;
import mote.interop.model.Rig;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.model.project.StageModel;
import mote.stage.PlannedEffect;
import mote.stage.ScenarioPlan;
import mote.stage.StageScene;
import org.jspecify.annotations.Nullable;

/**
 * A timeline row of a stage model's animation, or of a step of the scenario.
 *
 * @param start in seconds, like the end, which may be infinite
 * @param repeats whether it starts again at its end
 * @param step null for an animation
 * @param markers those of a step's effect, whose times count from its start
 */
record StageRow(
        SelectedItem item,
        String title,
        String note,
        double start,
        double end,
        boolean repeats,
        @Nullable Node step,
        List<Effect.Marker> markers)
        implements TimelineRow {
    @Override
    public int depth() {
        return 0;
    }

    /** A flight ends when it arrives, so only other steps can be trimmed. */
    boolean canTrim() {
        return step != null
                && step.value() instanceof Scenario.Step value
                && !value.motion().fliesToTarget()
                && Double.isFinite(end);
    }

    static List<StageRow> ofAnimations(Document document) {
        Project project = document.project();
        List<StageRow> rows = new ArrayList<>();
        for (Asset<StageModel> asset : project.assets().stageModels()) {
            StageModel model = asset.value();
            AssetKey key = new AssetKey(AssetLibrary.STAGE_MODELS, asset.id());
            if (asset.enabled()
                    && StageEdits.rigOf(model, project, document.assets().get()).orElse(null) instanceof Rig rig) {
                rig.clip(model.animation())
                        .filter(clip -> clip.seconds() > 0 && model.animationSpeed() > 0)
                        .ifPresent(clip -> rows.add(new StageRow(
                                SelectedItem.of(key),
                                document.titleOf(key),
                                clip.name(),
                                0,
                                clip.seconds() / model.animationSpeed(),
                                model.loop(),
                                null,
                                List.of())));
            }
        }
        return rows;
    }

    static List<StageRow> ofSteps(Document document, int scenarioId) {
        Project project = document.project();
        Scenario scenario = Asset.find(project.assets().scenarios(), scenarioId)
                .map(Asset::value)
                .orElse(null);
        if (scenario == null) {
            return List.of();
        }
        AssetKey key = new AssetKey(AssetLibrary.SCENARIOS, scenarioId);
        Node steps = key.nodeIn(document.root()).orElseThrow().child("steps").orElseThrow();
        List<StageRow> rows = new ArrayList<>();
        for (ScenarioPlan.PlannedStep step : new ScenarioPlan(
                        project,
                        scenario,
                        StageScene.of(project, document.assets().get()),
                        scenario::target)
                .steps()) {
            PlannedEffect plan = step.effect();
            Effect effect = Asset.find(project.assets().particleEffectDescriptors(), plan.effectId())
                    .orElseThrow()
                    .value();
            double stop = plan.events().stopTime();
            rows.add(new StageRow(
                    SelectedItem.of(key),
                    document.titleOf(AssetKey.effect(plan.effectId())),
                    "step " + (step.index() + 1),
                    plan.start(),
                    plan.start() + (Double.isFinite(stop) ? stop : emissionEnd(effect)),
                    false,
                    steps.children().get(step.index()),
                    effect.markers()));
        }
        return rows;
    }

    private static double emissionEnd(Effect effect) {
        return effect.emitterSpawnContexts().stream()
                .map(EmitterLaunch::timeRange)
                .mapToDouble(timing ->
                        timing.isEndless() ? Double.POSITIVE_INFINITY : timing.spawnTime() + timing.duration())
                .max()
                .orElse(0);
    }
}
