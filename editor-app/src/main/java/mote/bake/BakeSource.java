package mote.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.app.EventSchedule;
import mote.base.cache.TableCache;
import mote.base.problem.Problem;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.model.project.StageSettings;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rgba;
import mote.spi.Vec3;
import mote.stage.PlannedEffect;
import mote.stage.ScenarioPlan;
import mote.stage.ScenarioPlayer;
import mote.stage.StageLighting;
import mote.stage.StageScene;
import mote.validation.RequiredFiles;
import org.jspecify.annotations.Nullable;

/**
 * What is baked.
 *
 * @param effect its id; null to play nothing
 * @param parameters the values of providers and parameters, up to four numbers each
 * @param hidden the ids of emitters that are simulated but not drawn
 */
public record BakeSource(
        Project project,
        LoadedAssets assets,
        @Nullable Integer effect,
        Map<String, List<Float>> parameters,
        Set<Integer> hidden,
        Staging staging) {
    public BakeSource(
            Project project, LoadedAssets assets, @Nullable Integer effect, Map<String, List<Float>> parameters) {
        this(project, assets, effect, parameters, Set.of(), Staging.NONE);
    }

    /** The same with other emitters hidden. */
    public BakeSource hiding(Set<Integer> emitters) {
        return new BakeSource(project, assets, effect, parameters, emitters, staging);
    }

    /** The project's first effect, as it is by default. */
    public static BakeSource of(Project project, LoadedAssets assets) {
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors();
        return new BakeSource(
                project, assets, effects.isEmpty() ? null : effects.getFirst().id(), Map.of());
    }

    /**
     * The images and models that it uses and that did not load, as errors. A render would show placeholders for them.
     */
    public List<Problem> missingFiles(Schema schema) {
        List<AssetId> shown = new ArrayList<>();
        if (staging.scenario() != null) {
            shown.add(new AssetId(AssetLibrary.SCENARIOS, staging.scenario()));
        } else if (effect != null) {
            shown.add(new AssetId(AssetLibrary.EFFECTS, effect));
        }
        project.assets().stageModels().stream()
                .filter(model -> model.enabled() && staging.stage() != Staging.Use.NONE)
                .forEach(model -> shown.add(new AssetId(AssetLibrary.STAGE_MODELS, model.id())));
        return new RequiredFiles(schema, project, assets).missingFrom(shown);
    }

    /** A player at time 0. The events are for a lone effect. */
    public ScenarioPlayer start(
            WorkerPool workers, TableCache tableCache, GpuCapabilities capabilities, EventSchedule events) {
        Simulation simulation = new Simulation(project, assets, workers, tableCache, capabilities);
        parameters.forEach((name, value) -> {
            float[] components = new float[value.size()];
            for (int component = 0; component < components.length; component++) {
                components[component] = value.get(component);
            }
            simulation.setParameter(name, components);
        });
        StageScene stage = staging.stage() == Staging.Use.NONE ? StageScene.empty() : StageScene.of(project, assets);
        return new ScenarioPlayer(simulation, stage, plan(stage, events));
    }

    /** Returns the settings of a frame at a time: with the stage as it is then, and the camera where it has flown. */
    public FrameSettings frameAt(double seconds, ScenarioPlayer player, FrameSettings settings) {
        Viewpoint view = settings.viewpoint();
        Vec3 flown = staging.flownBy(seconds);
        StageSettings.Lighting lighting = project.stageOrDefault().lighting();
        Rgba sky = staging.stage() == Staging.Use.VISIBLE
                ? StageLighting.of(lighting).sky()
                : null;
        FrameSettings frame = new FrameSettings(
                settings.width(),
                settings.height(),
                settings.samples(),
                new Viewpoint(
                        view.position().plus(flown),
                        view.target().plus(flown),
                        view.fieldOfView(),
                        view.orthographic()),
                settings.postProcessing(),
                sky == null ? settings.environment() : new ViewBackground(sky, false));
        return switch (staging.stage()) {
            case NONE, HIDDEN -> frame;
            case HOLDOUT, VISIBLE ->
                frame.withStage(player.stageAt(seconds).frame(lighting), staging.stage() == Staging.Use.HOLDOUT);
        };
    }

    private List<PlannedEffect> plan(StageScene stage, EventSchedule events) {
        if (staging.scenario() != null) {
            Scenario scenario = Asset.find(project.assets().scenarios(), staging.scenario())
                    .orElseThrow()
                    .value();
            return new ScenarioPlan(project, scenario, stage, scenario::target).effects();
        }
        return effect == null
                ? List.of()
                : List.of(PlannedEffect.alone(project, effect, events, stage).movedBy(staging::flownBy));
    }
}
