package mote.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import mote.asset.Assets;
import mote.asset.Pixels;
import mote.compile.CompiledLaunch;
import mote.generator.Constant;
import mote.lowering.fit.Outfit;
import mote.lowering.picture.Print;
import mote.lowering.verdict.Aspect;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.FileRef;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Render;
import mote.project.Spawner;
import mote.project.SpriteSheet;
import mote.project.Triggers;
import mote.schema.Records;
import mote.spi.Rgba;
import mote.visual.ColorShift;
import mote.visual.SmoothColorShift;
import org.jspecify.annotations.Nullable;

/** Changes to the {@code confetti} emitters of a project that has {@code mote} ones too. */
record Neighbors(Workbench bench, Assets assets) {
    /** With its triggers leading to what stands for their {@code mote} emitters. */
    Emitter retriggered(Asset<Emitter> asset) {
        bench.ledger
                .of(asset)
                .approximate(
                        Library.EMITTERS,
                        asset.id(),
                        "dialect",
                        Aspect.RANDOMNESS,
                        "its random numbers are re-rolled, as more emitters start beside it");
        Triggers triggers = asset.value().spawnTriggerDescriptor();
        if (triggers == null) {
            return asset.value();
        }
        Triggers.Periodic periodic = triggers.periodicEmitterSpawnContext();
        Launch repeated = periodic == null ? null : lowered(periodic.emitterSpawnContext(), false);
        return Records.with(
                asset.value(),
                "spawnTriggerDescriptor",
                new Triggers(
                        triggers.maximumRecursionDepth(),
                        lowered(triggers.spawnEmitterSpawnContext(), true),
                        lowered(triggers.deathEmitterSpawnContext(), false),
                        periodic == null || repeated == null
                                ? null
                                : new Triggers.Periodic(repeated, periodic.interval()),
                        null,
                        null));
    }

    /** With its sprite in the export's sheet, since Confetti can draw only one. */
    Emitter resheeted(Asset<Emitter> asset) {
        Emitter emitter = asset.value();
        Library library = bench.project.assets();
        if (!(emitter.renderConfiguration() instanceof Render.Billboard(Render.Sprite sprite))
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
        Pixels image = file == null ? null : assets.image(file).content();
        Spawner spawner = Asset.find(library.particleSpawners(), emitter.particleSpawnerId())
                .map(Asset::value)
                .orElse(null);
        if (sheet == null || file == null || image == null || spawner == null) {
            return emitter;
        }
        bench.ledger
                .of(asset)
                .approximate(
                        Library.EMITTERS,
                        asset.id(),
                        "renderConfiguration/configurationData/spriteSheetId",
                        Aspect.TEXTURES,
                        "its first frame is copied into the export's one sheet, and its phase is used up to pick that");
        int cell = bench.gallery.cells().place(List.of(new Print.Copied(image, sheet, 0, !file.isUprightInConfetti())));
        return Records.with(
                emitter,
                Map.of(
                        "renderConfiguration", Outfit.billboard(bench.gallery.sheetId()),
                        "particleSpawnerId",
                                bench.stock.add(
                                        Library.SPAWNERS,
                                        Records.with(spawner, "phaseAttributeGenerator", new Constant<>(cell + 0.5f))),
                        "visualBehaviorIds",
                                emitter.visualBehaviorIds().stream()
                                        .map(id -> shifted(id, cell))
                                        .toList()));
    }

    /** The phase also shifts a palette, which is shifted along with it. */
    private int shifted(int visualId, int cell) {
        return switch (Asset.find(bench.project.assets().visualBehaviors(), visualId)
                .filter(Asset::enabled)
                .map(Asset::value)
                .orElse(null)) {
            case ColorShift shift ->
                bench.stock.add(
                        Library.VISUALS, Records.with(shift, "colors", shifted(shift.colors(), shift.cyclic(), cell)));
            case SmoothColorShift shift ->
                bench.stock.add(
                        Library.VISUALS, Records.with(shift, "colors", shifted(shift.colors(), shift.cyclic(), cell)));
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

    private @Nullable Launch lowered(@Nullable Launch launch, boolean atBirth) {
        CompiledLaunch compiled = launch == null ? null : bench.compiled(launch).orElse(null);
        return compiled == null || compiled.dialect() == Dialect.CONFETTI
                ? launch
                : bench.relays.onTrigger(
                        bench.lower(compiled, Parent.STRANGER),
                        compiled.source().handover().velocity() != 0,
                        atBirth);
    }
}
