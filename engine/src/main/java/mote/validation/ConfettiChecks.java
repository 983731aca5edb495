package mote.validation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.format.Names;
import mote.json.Address;
import mote.json.JsonWriter;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.PathStyle;
import mote.project.Project;
import mote.project.Render;
import mote.project.Triggers;
import org.jspecify.annotations.Nullable;

/** Arrangements that Mote plays and Confetti cannot. */
final class ConfettiChecks {
    private static final String VIEWER_PROVIDER = "mouseCursor";

    private final Inspection inspection;
    private final Project project;

    ConfettiChecks(Inspection inspection) {
        this.inspection = inspection;
        project = inspection.project;
    }

    void run() {
        Map<Integer, Asset<Emitter>> firstInPool = new HashMap<>();
        for (Asset<Emitter> emitter : inspection.emitters(Dialect.CONFETTI)) {
            checkImagesAreListed(emitter);
            checkPool(emitter, firstInPool.computeIfAbsent(emitter.value().poolId(), _ -> emitter));
            checkBirthTrigger(emitter);
        }
        checkSpriteSheets();
        checkProviders();
        if (inspection.usage.nodeOf(Library.EFFECTS, 0).isEmpty()) {
            inspection.report(
                    Problem.Level.WARNING_IN_CONFETTI,
                    Library.addressOf(Library.EFFECTS),
                    "there is no effect 0, so Confetti's own viewer crashes; a game must start an effect that exists");
        }
    }

    private void checkImagesAreListed(Asset<Emitter> asset) {
        Emitter emitter = asset.value();
        switch (emitter.renderConfiguration()) {
            case Render.Billboard(Render.Sprite sprite) ->
                Optional.ofNullable(sprite.spriteSheetId())
                        .flatMap(id -> Asset.find(inspection.library.spriteSheetDescriptors(), id))
                        .ifPresent(sheet -> needListed(
                                Library.IMAGES,
                                sheet.value().imageId(),
                                idsOf(project.billboardRendererImages()),
                                "billboardRendererImages",
                                inspection
                                        .node(Library.SPRITE_SHEETS, sheet.id())
                                        .child("imageId")
                                        .orElseThrow()
                                        .address()));
            case Render.Parametric _, Render.Beam _, Render.Strip _ -> {}
            case Render.Mesh(Render.Model model) -> {
                Address data = inspection.within(asset.id(), "renderConfiguration/configurationData");
                needListed(
                        Library.MODELS,
                        model.modelId(),
                        project.meshRendererModelIds(),
                        "meshRendererModelIds",
                        data.then("modelId"));
                if (model.imageId() != null) {
                    needListed(
                            Library.IMAGES,
                            model.imageId(),
                            project.meshRendererImageIds(),
                            "meshRendererImageIds",
                            data.then("imageId"));
                }
            }
        }
        inspection.node(Library.EMITTERS, asset.id()).walk(node -> {
            if (node.value() instanceof PathStyle.Texture texture) {
                needListed(
                        Library.IMAGES,
                        texture.imageId(),
                        idsOf(project.pathRendererImages()),
                        "pathRendererImages",
                        node.address().then("imageId"));
            }
        });
    }

    private void needListed(String list, int id, List<Integer> listed, String listKey, Address at) {
        if (!listed.contains(id) && inspection.usage.nodeOf(list, id).isPresent()) {
            inspection.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    at,
                    inspection.nameOf(list, id) + " is not in " + listKey
                            + ", so Confetti crashes on drawing it; add it there");
        }
    }

    private void checkPool(Asset<Emitter> emitter, Asset<Emitter> first) {
        if (emitter.value().renderConfiguration().getClass()
                != first.value().renderConfiguration().getClass()) {
            inspection.report(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    inspection.within(emitter.id(), "poolId"),
                    "it shares a pool with " + Names.of(Library.EMITTERS, first)
                            + ", and a pool of both meshes and billboards loses the billboards or aborts Confetti; give it a pool of its own");
        }
    }

    private void checkBirthTrigger(Asset<Emitter> emitter) {
        Triggers triggers = emitter.value().spawnTriggerDescriptor();
        Launch launch = triggers == null ? null : triggers.spawnEmitterSpawnContext();
        if (launch != null
                && Asset.find(inspection.library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                        .map(child -> child.value().ribbonConfiguration())
                        .isPresent()) {
            inspection.report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    inspection.within(emitter.id(), "spawnTriggerDescriptor/spawnEmitterSpawnContext"),
                    "a spawn trigger that starts an emitter with ribbons crashes Confetti; use a death or periodic trigger");
        }
    }

    private void checkSpriteSheets() {
        for (int i = 0; i < inspection.library.spriteSheetDescriptors().size() - 1; i++) {
            inspection.report(
                    Problem.Level.WARNING_IN_CONFETTI,
                    Library.addressOf(Library.SPRITE_SHEETS).then(i),
                    "Confetti draws only one sprite sheet correctly, at best the last; pack the sprites into one sheet and pick frames by phase");
        }
    }

    private void checkProviders() {
        inspection.root.walk(node -> {
            if (node.value() instanceof String name
                    && node.address().last().equals("targetProvider")
                    && !name.equals(VIEWER_PROVIDER)) {
                inspection.report(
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
