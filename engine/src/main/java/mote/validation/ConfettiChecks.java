package mote.validation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.model.format.AssetMessageNames;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.PathStyle;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.model.project.SubEmitterTriggers;
import org.jspecify.annotations.Nullable;

/** Checks for set-ups that Mote plays and Confetti cannot. */
final class ConfettiChecks {
    private static final String VIEWER_PROVIDER = "mouseCursor";

    private final ValidationContext context;
    private final Project project;

    ConfettiChecks(ValidationContext context) {
        this.context = context;
        project = context.project;
    }

    void run() {
        Map<Integer, Asset<Emitter>> firstInPool = new HashMap<>();
        for (Asset<Emitter> emitter : DialectSelector.confettiEmitters(context.emitters())) {
            checkImagesAreListed(emitter);
            checkPool(emitter, firstInPool.computeIfAbsent(emitter.value().poolId(), poolId -> emitter));
            checkSpawnTrigger(emitter);
        }
        checkSpriteSheets();
        checkProviders();
        if (context.reachable.nodeOf(AssetLibrary.EFFECTS, 0).isEmpty()) {
            context.report(
                    Problem.Level.WARNING_IN_CONFETTI,
                    AssetLibrary.addressOf(AssetLibrary.EFFECTS),
                    "there is no effect 0, so Confetti's own viewer crashes; a game must start an effect that exists");
        }
    }

    private void checkImagesAreListed(Asset<Emitter> asset) {
        Emitter emitter = asset.value();
        switch (emitter.renderConfiguration()) {
            case RenderMode.Billboard(RenderMode.Sprite sprite) ->
                Optional.ofNullable(sprite.spriteSheetId())
                        .flatMap(id -> Asset.find(context.library.spriteSheetDescriptors(), id))
                        .ifPresent(sheet -> checkListed(
                                AssetLibrary.IMAGES,
                                sheet.value().imageId(),
                                idsOf(project.billboardRendererImages()),
                                "billboardRendererImages",
                                context.node(AssetLibrary.SPRITE_SHEETS, sheet.id())
                                        .child("imageId")
                                        .orElseThrow()
                                        .address()));
            case RenderMode.Parametric unused -> {}
            case RenderMode.Beam unused -> {}
            case RenderMode.Strip unused -> {}
            case RenderMode.Mesh(RenderMode.Model model) -> {
                JsonPath data = context.within(asset.id(), "renderConfiguration/configurationData");
                checkListed(
                        AssetLibrary.MODELS,
                        model.modelId(),
                        project.meshRendererModelIds(),
                        "meshRendererModelIds",
                        data.then("modelId"));
                if (model.imageId() != null) {
                    checkListed(
                            AssetLibrary.IMAGES,
                            model.imageId(),
                            project.meshRendererImageIds(),
                            "meshRendererImageIds",
                            data.then("imageId"));
                }
            }
        }
        context.node(AssetLibrary.EMITTERS, asset.id()).walk(node -> {
            if (node.value() instanceof PathStyle.Texture texture) {
                checkListed(
                        AssetLibrary.IMAGES,
                        texture.imageId(),
                        idsOf(project.pathRendererImages()),
                        "pathRendererImages",
                        node.address().then("imageId"));
            }
        });
    }

    private void checkListed(String list, int id, List<Integer> listed, String listKey, JsonPath at) {
        if (!listed.contains(id) && context.reachable.nodeOf(list, id).isPresent()) {
            context.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    at,
                    context.nameOf(list, id) + " is not in " + listKey
                            + ", so Confetti crashes on drawing it; add it there");
        }
    }

    private void checkPool(Asset<Emitter> emitter, Asset<Emitter> first) {
        if (emitter.value().renderConfiguration().getClass()
                != first.value().renderConfiguration().getClass()) {
            context.report(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    context.within(emitter.id(), "poolId"),
                    "it shares a pool with " + AssetMessageNames.of(AssetLibrary.EMITTERS, first)
                            + ", and a pool of both meshes and billboards loses the billboards or aborts Confetti; give it a pool of its own");
        }
    }

    private void checkSpawnTrigger(Asset<Emitter> emitter) {
        SubEmitterTriggers triggers = emitter.value().spawnTriggerDescriptor();
        EmitterLaunch launch = triggers == null ? null : triggers.spawnEmitterSpawnContext();
        if (launch != null
                && Asset.find(context.library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                        .map(child -> child.value().ribbonConfiguration())
                        .isPresent()) {
            context.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    context.within(emitter.id(), "spawnTriggerDescriptor/spawnEmitterSpawnContext"),
                    "a spawn trigger that starts an emitter with ribbons crashes Confetti; use a death or periodic trigger");
        }
    }

    private void checkSpriteSheets() {
        for (int i = 0; i < context.library.spriteSheetDescriptors().size() - 1; i++) {
            context.report(
                    Problem.Level.WARNING_IN_CONFETTI,
                    AssetLibrary.addressOf(AssetLibrary.SPRITE_SHEETS).then(i),
                    "Confetti draws only one sprite sheet correctly, at best the last; pack the sprites into one sheet and pick frames by phase");
        }
    }

    private void checkProviders() {
        context.root.walk(node -> {
            if (node.value() instanceof String name
                    && node.address().last().equals("targetProvider")
                    && !name.equals(VIEWER_PROVIDER)) {
                context.report(
                        Problem.Level.WARNING_IN_CONFETTI,
                        node.address(),
                        "Confetti refuses the file unless the game registers the provider " + JsonWriter.quote(name)
                                + " before loading it");
            }
        });
    }

    private static List<Integer> idsOf(Project.@Nullable ImageSet set) {
        return set == null ? List.of() : set.imageIds();
    }
}
