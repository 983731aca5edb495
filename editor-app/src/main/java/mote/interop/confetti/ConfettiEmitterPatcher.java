package mote.interop.confetti;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import mote.interop.confetti.asset.GeneratedImage;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.FileRef;
import mote.model.project.RenderMode;
import mote.model.project.Spawner;
import mote.model.project.SpriteSheet;
import mote.model.project.SubEmitterTriggers;
import mote.module.generator.Constant;
import mote.module.visual.PaletteBlend;
import mote.module.visual.PaletteSteps;
import mote.simulation.compile.CompiledLaunch;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** Changes to the {@code confetti} emitters of a project that has {@code mote} ones too. */
record ConfettiEmitterPatcher(LoweringContext context, LoadedAssets assets) {
    /** Returns the emitter with its {@code mote} sub-emitters replaced by their lowered forms. */
    Emitter withLoweredTriggers(Asset<Emitter> asset) {
        context.report
                .of(asset)
                .approximate(
                        AssetLibrary.EMITTERS,
                        asset.id(),
                        "dialect",
                        LossCategory.RANDOMNESS,
                        "its random numbers change, as more emitters start beside it");
        SubEmitterTriggers triggers = asset.value().spawnTriggerDescriptor();
        if (triggers == null) {
            return asset.value();
        }
        SubEmitterTriggers.Periodic periodic = triggers.periodicEmitterSpawnContext();
        EmitterLaunch repeated = periodic == null ? null : lowered(periodic.emitterSpawnContext(), false);
        return RecordCopies.with(
                asset.value(),
                "spawnTriggerDescriptor",
                new SubEmitterTriggers(
                        triggers.maximumRecursionDepth(),
                        lowered(triggers.spawnEmitterSpawnContext(), true),
                        lowered(triggers.deathEmitterSpawnContext(), false),
                        periodic == null || repeated == null
                                ? null
                                : new SubEmitterTriggers.Periodic(repeated, periodic.interval()),
                        null,
                        null));
    }

    /** Returns the emitter with its sprite moved into the export's sheet, since Confetti can draw from only one. */
    Emitter withExportSheet(Asset<Emitter> asset) {
        Emitter emitter = asset.value();
        AssetLibrary library = context.project.assets();
        if (!(emitter.renderConfiguration() instanceof RenderMode.Billboard(RenderMode.Sprite sprite))
                || sprite.spriteSheetId() == null) {
            return emitter;
        }
        SpriteSheet sheet = Asset.find(library.spriteSheetDescriptors(), sprite.spriteSheetId())
                .map(Asset::value)
                .orElse(null);
        FileRef file = sheet == null
                ? null
                : Asset.find(library.images(), sheet.imageId())
                        .map(Asset::value)
                        .orElse(null);
        RgbaImage image = file == null ? null : assets.image(file).content();
        Spawner spawner = Asset.find(library.particleSpawners(), emitter.particleSpawnerId())
                .map(Asset::value)
                .orElse(null);
        if (sheet == null || file == null || image == null || spawner == null) {
            return emitter;
        }
        context.report
                .of(asset)
                .approximate(
                        AssetLibrary.EMITTERS,
                        asset.id(),
                        "renderConfiguration/configurationData/spriteSheetId",
                        LossCategory.TEXTURES,
                        "its first frame is copied into the export's one sheet, and its phase is used up to pick that");
        int cell = context.generatedAssets
                .sheetBuilder()
                .add(List.of(new GeneratedImage.Copied(image, sheet, 0, !file.isUprightInConfetti())));
        return RecordCopies.with(
                emitter,
                Map.of(
                        "renderConfiguration", CohortDrawSettings.billboard(context.generatedAssets.sheetId()),
                        "particleSpawnerId",
                                context.outputAssets.add(
                                        AssetLibrary.SPAWNERS,
                                        RecordCopies.with(
                                                spawner, "phaseAttributeGenerator", new Constant<>(cell + 0.5f))),
                        "visualBehaviorIds",
                                emitter.visualBehaviorIds().stream()
                                        .map(id -> shifted(id, cell))
                                        .toList()));
    }

    /** The phase that picks the cell also shifts a palette, so the palette is shifted to compensate. */
    private int shifted(int visualId, int cell) {
        return switch (Asset.find(context.project.assets().visualBehaviors(), visualId)
                .filter(Asset::enabled)
                .map(Asset::value)
                .orElse(null)) {
            case PaletteSteps shift ->
                context.outputAssets.add(
                        AssetLibrary.VISUALS,
                        RecordCopies.with(shift, "colors", shifted(shift.colors(), shift.cyclic(), cell)));
            case PaletteBlend shift ->
                context.outputAssets.add(
                        AssetLibrary.VISUALS,
                        RecordCopies.with(shift, "colors", shifted(shift.colors(), shift.cyclic(), cell)));
            case null, default -> visualId;
        };
    }

    private static List<Rgba> shifted(List<Rgba> colors, boolean cyclic, int entries) {
        List<Rgba> shifted = new ArrayList<>(colors);
        if (cyclic || colors.isEmpty()) {
            Collections.rotate(shifted, entries);
        } else {
            shifted.addAll(0, Collections.nCopies(entries, colors.getFirst()));
        }
        return List.copyOf(shifted);
    }

    private @Nullable EmitterLaunch lowered(@Nullable EmitterLaunch launch, boolean onSpawn) {
        CompiledLaunch compiled =
                launch == null ? null : context.compiled(launch).orElse(null);
        return compiled == null || DialectSelector.isConfetti(compiled.dialect())
                ? launch
                : context.timingWriter.onTrigger(
                        context.lower(compiled, ParentCohortState.UNKNOWN),
                        compiled.source().handover().velocity() != 0,
                        onSpawn);
    }
}
