package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mote.interop.importer.build.AppearanceBuilder;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.module.generator.RandomSet;

/** Imports Texture Sheet Animation. */
final class UnityFlipbook {
    private static final int SPRITES_MODE = 1;
    private static final int SINGLE_ROW = 1;
    private static final int BY_SPEED = 1;
    private static final int BY_RATE = 2;

    private UnityFlipbook() {}

    /**
     * Returns the texture with the grid that the module cuts it into, or the sheet of the sprites that it lists
     * instead.
     */
    static Optional<UnityTexture> sheet(UnitySystem system, Optional<UnityTexture> texture, UnityAssets assets) {
        Fields module = system.module("UV").orElse(null);
        if (module == null) {
            return texture;
        } else if (module.integer("mode", 0) != SPRITES_MODE) {
            return texture.map(whole -> whole.image().isBuiltIn()
                    ? whole
                    : new UnityTexture(
                            whole.image(),
                            Math.clamp(module.integer("tilesX", 1), 1, UnityTexture.MAX_TILES),
                            Math.clamp(module.integer("tilesY", 1), 1, UnityTexture.MAX_TILES)));
        }
        List<Texture> sprites = module.parts("sprites").stream()
                .limit(UnityTexture.MAX_TILES)
                .flatMap(entry -> UnityTexture.sprite(entry.part("sprite"), assets, system.losses()).stream())
                .toList();
        return sprites.isEmpty()
                ? texture
                : Optional.of(new UnityTexture(
                        Texture.sheet(system.emitter().name() + "-frames.png", sprites, sprites.size()),
                        sprites.size(),
                        1));
    }

    /** Without the module, a texture that is sliced for a shader plays once over life. */
    static void play(UnitySystem system, UnityTexture sheet) {
        AppearanceBuilder appearance = system.emitter().appearance();
        int frames = sheet.columns() * sheet.rows();
        Fields module = system.module("UV").orElse(null);
        if (frames == 1) {
            return;
        } else if (module == null) {
            appearance.flipbook(sheet.columns(), frames, CurveRange.of(Keys.line(0, 1)), false);
            return;
        }
        boolean isOneRow = module.integer("animationType", 0) == SINGLE_ROW && sheet.rows() > 1;
        int timeMode = module.integer("timeMode", 0);
        double seconds = system.emitter().meanLifetime() * system.speed();
        CurveRange position = timeMode == BY_RATE
                ? CurveRange.of(
                        Keys.line(0, module.number("fps", 30) * seconds / (isOneRow ? sheet.columns() : frames)))
                : UnityValues.curve(module, "frameOverTime", 0);
        position = position.changes() && timeMode != BY_RATE ? position.times(module.number("cycles", 1)) : position;
        if (timeMode == BY_SPEED) {
            system.losses().approximated(Impact.MINOR, "Texture Sheet Animation by speed", "it plays over life");
        }
        if (isOneRow) {
            playRow(system, module, sheet, position);
            return;
        }
        Range start = UnityValues.curve(module, "startFrame", 0).at(0);
        appearance.flipbook(
                sheet.columns(),
                frames,
                position,
                position.extent().max() > 1 || position.extent().min() < 0);
        if (!start.isZero()) {
            appearance.startFrame(position.changes() ? start : start.plus(position.at(0)));
        }
    }

    private static void playRow(UnitySystem system, Fields module, UnityTexture sheet, CurveRange position) {
        if (position.extent().max() > 1
                || !UnityValues.curve(module, "startFrame", 0).isZero()) {
            system.losses()
                    .approximated(
                            Impact.MINOR,
                            "repeating or offsetting one row of a sheet",
                            "the row plays once, from its start");
        }
        CurveRange inRow = position.times(0.999 / Math.max(position.extent().max(), 1) / sheet.rows());
        system.emitter().appearance().flipbook(sheet.columns(), sheet.columns() * sheet.rows(), inRow, false);
        boolean isRandom = module.integer("rowMode", module.integer("randomRow", 1)) != 0;
        double column = inRow.changes() ? 0 : inRow.at(0).mean() * sheet.columns() * sheet.rows();
        system.emitter()
                .start(
                        "phase",
                        new RandomSet<>(
                                (isRandom
                                                ? IntStream.range(0, sheet.rows())
                                                : IntStream.of(module.integer("rowIndex", 0)))
                                        .mapToObj(row -> tidy((double) row * sheet.columns() + column))
                                        .toList(),
                                0));
    }
}
