package mote.editor.model.edit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.LoadedAssets;
import mote.model.asset.ModelRig;
import mote.model.asset.TriangleMesh;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.FileRef;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.model.project.StageModel;
import mote.model.project.StageSettings;
import mote.spi.Rotation;
import mote.spi.Vec3;
import mote.stage.StageScene;
import org.joml.Vector3f;

/** Adds models and scenarios to a draft's stage. */
public final class StageEdits {
    /** In metres. A character that is larger than this was made in centimetres. */
    private static final float MAX_CHARACTER_SIZE = 30;

    /**
     * In degrees about Y. The default camera then sees a character's front, and what it throws flies across the view.
     */
    private static final float THREE_QUARTER_VIEW = 60;

    private static final float THROW_DISTANCE = 7;
    private static final JsonPath SETTINGS = JsonPath.parse("stage");

    private final ProjectDraft draft;
    private final DefaultValues defaults;

    public StageEdits(ProjectDraft draft) {
        this.draft = draft;
        defaults = new DefaultValues(draft.schema());
    }

    public void setLighting(StageSettings.Lighting lighting) {
        draft.set(
                SETTINGS,
                new StageSettings(lighting, draft.project().stageOrDefault().floor()));
    }

    public void setFloor(boolean floor) {
        draft.set(SETTINGS, new StageSettings(draft.project().stageOrDefault().lighting(), floor));
    }

    /** Returns a model's greatest extent along any axis, in its own units. */
    public static float sizeOf(TriangleMesh mesh) {
        return (float) IntStream.range(0, 3)
                .mapToObj(axis -> IntStream.range(0, mesh.vertexCount())
                        .mapToDouble(vertex -> mesh.get(vertex, axis))
                        .summaryStatistics())
                .mapToDouble(range -> range.getMax() - range.getMin())
                .max()
                .orElseThrow();
    }

    /** Puts a model on the stage, beside any that are there, with its idle animation. The first brings a floor. */
    public AssetKey addModel(String path, TriangleMesh mesh) {
        List<String> animations = mesh.rig() == null ? List.of() : mesh.rig().animations();
        int others = draft.project().assets().stageModels().size();
        AssetKey model = draft.add(
                AssetLibrary.STAGE_MODELS,
                DisplayNames.unique(
                        DisplayNames.ofBuiltIn(new FileRef(path).stem()), AssetLibrary.STAGE_MODELS, draft.root()),
                defaults.of(StageModel.class));
        draft.set(
                model,
                "modelId",
                new AssetCreator(draft).file(AssetLibrary.MODELS, path).id());
        draft.set(model, "position", new Vec3(-2f * others + 0f, 0, 0));
        if (!animations.isEmpty()) {
            draft.set(model, "rotation", new Rotation(0, THREE_QUARTER_VIEW, 0));
            draft.set(model, "scale", sizeOf(mesh) > MAX_CHARACTER_SIZE ? 0.01f : 1f);
            draft.set(model, "animation", animationLike("idle", animations).orElse(animations.getFirst()));
        }
        if (draft.project().stage() == null) {
            setFloor(true);
        }
        return model;
    }

    /** Adds a scenario that moves one effect. */
    public AssetKey addMotion(String name, int effectId, Scenario.Motion motion, int copies) {
        AssetKey scenario = addScenario(name, motion.fliesToTarget() ? ahead(StageScene.empty()) : new Vec3(0, 1, 0));
        draft.set(scenario, "copies", copies);
        JsonPath step = addStep(stepsOf(scenario), effectId);
        draft.set(step.then("motion"), motion);
        draft.set(step.then("speed"), motion.fliesToTarget() ? 8f : 4f);
        return scenario;
    }

    /**
     * Adds a scenario that plays a cast on the character's right hand, flies a projectile from there to the target, and
     * plays an impact where that lands. It takes the effects whose names fit, and starts the others from templates.
     */
    public AssetKey addSpell(LoadedAssets assets) {
        removeUntouchedStarter();
        AssetKey cast = effectFor("Cast", "cast|charge|muzzle", "Charge");
        AssetKey scenario = addScenario("Spell", ahead(StageScene.of(draft.project(), assets)));
        draft.set(addStep(stepsOf(scenario), cast.id()).then("stopAfter"), 0.5f);
        AssetKey projectile = effectFor("Projectile", "projectile|missile|bolt|flight", "Fire core");
        draft.set(addStep(stepsOf(scenario), projectile.id()).then("motion"), Scenario.Motion.LINE);
        addStep(
                stepsOf(scenario),
                effectFor("Impact", "impact|\\bhit|explosion", "Fire burst").id());

        if (cast.in(draft.project()).orElseThrow().value() instanceof Effect effect
                && effect.socket().isEmpty()) {
            Stream.of("hand", "forearm", "arm")
                    .flatMap(limb -> bonesOf(draft.project(), assets)
                            .filter(bone -> bone.matches(
                                    "(?i)(.*right.?|(.*[^a-z])?r.?)" + limb + "|.*" + limb + ".?r(ight)?")))
                    .findFirst()
                    .ifPresent(hand -> draft.set(cast, "socket", hand));
        }
        for (Asset<StageModel> model : draft.project().assets().stageModels()) {
            rigOf(model.value(), draft.project(), assets)
                    .flatMap(rig -> animationLike("cast", rig.animations()))
                    .ifPresent(animation -> {
                        AssetKey caster = new AssetKey(AssetLibrary.STAGE_MODELS, model.id());
                        draft.set(caster, "animation", animation);
                        draft.set(caster, "loop", false);
                    });
        }
        return scenario;
    }

    /** Returns the new step's address. */
    public JsonPath addStep(JsonPath steps, int effectId) {
        JsonPath step = draft.append(steps, defaults.of(Scenario.Step.class));
        draft.set(step.then("effectId"), effectId);
        return step;
    }

    /** Returns the names that a socket can have on a project's stage. */
    public static Stream<String> bonesOf(Project project, LoadedAssets assets) {
        return project.assets().stageModels().stream()
                .flatMap(model -> rigOf(model.value(), project, assets).stream())
                .flatMap(rig -> rig.bones().stream())
                .distinct();
    }

    public static Optional<ModelRig> rigOf(StageModel model, Project project, LoadedAssets assets) {
        return assets.model(project, model.modelId()).map(TriangleMesh::rig);
    }

    /** A new project's fountain is no part of a spell. */
    private void removeUntouchedStarter() {
        AssetLibrary library = draft.project().assets();
        if (RecordCopies.with(library, Map.of(AssetLibrary.STAGE_MODELS, List.of(), AssetLibrary.MODELS, List.of()))
                .equals(ProjectTemplates.project().assets())) {
            new HierarchyEdits(draft)
                    .delete(List.of(SelectedItem.of(AssetKey.effect(
                            library.particleEffectDescriptors().getFirst().id()))));
        }
    }

    /** Returns the first effect whose name has one of some words, or else a new one that has a template's emitter. */
    private AssetKey effectFor(String name, String words, String template) {
        for (Asset<Effect> effect : draft.project().assets().particleEffectDescriptors()) {
            if (effect.name().matches("(?is).*(" + words + ").*")) {
                return AssetKey.effect(effect.id());
            }
        }
        AssetKey added = new HierarchyEdits(draft).addEmptyEffect();
        draft.set(added, "name", name);
        Project templates = ProjectTemplates.emitterTemplates();
        new HierarchyCopier(templates, draft, () -> added)
                .copy(SelectedItem.ofFirstEffect(draft.schema(), templates).stream()
                        .filter(item ->
                                item.asset().in(templates).orElseThrow().name().equals(template))
                        .toList());
        return added;
    }

    private AssetKey addScenario(String name, Vec3 target) {
        AssetKey scenario = draft.add(
                AssetLibrary.SCENARIOS,
                DisplayNames.unique(name, AssetLibrary.SCENARIOS, draft.root()),
                defaults.of(Scenario.class));
        draft.set(scenario, "target", target);
        return scenario;
    }

    private JsonPath stepsOf(AssetKey scenario) {
        return draft.node(scenario).child("steps").orElseThrow().address();
    }

    /** Returns a point at chest height before the character or, without one, to the right. */
    private Vec3 ahead(StageScene stage) {
        return stage.character()
                .filter(_ -> draft.project().plane() == null)
                .map(character -> {
                    Vector3f reach = character
                            .rotation()
                            .transform(new Vector3f(0, 0, THROW_DISTANCE))
                            .round();
                    return character.position().plus(new Vec3(reach.x, 1, reach.z));
                })
                .orElse(new Vec3(THROW_DISTANCE, 1, 0));
    }

    private static Optional<String> animationLike(String word, List<String> animations) {
        return animations.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(word))
                .findFirst();
    }
}
