package mote.interop.importer.unity;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;

/** A texture as its import settings make it. One that they slice into an array has columns and rows. */
record UnityTexture(Texture image, int columns, int rows) {
    static final int MAX_TILES = 256;

    private static final int NO_ALPHA = 0;
    private static final int ALPHA_FROM_GREY = 2;

    /** Returns nothing if the reference is empty. */
    static Optional<UnityTexture> read(Fields reference, UnityAssets assets, Losses losses) {
        if (UnityObject.idIn(reference) == 0) {
            return Optional.empty();
        } else if (UnityAssets.isBuiltIn(reference)) {
            losses.approximated(Impact.SLIGHT, "Unity's default texture", "it is Mote's built-in glow");
            return Optional.of(new UnityTexture(Texture.builtIn("glow"), 1, 1));
        }
        return assets.find(reference)
                .map(file -> imported(
                        Texture.read(file, assets.files(), losses), assets.settings(file, "TextureImporter"), losses))
                .or(() -> Optional.of(new UnityTexture(
                        Texture.standIn(reference.text("guid", ""), "is not in the project", losses), 1, 1)));
    }

    /** Returns a sprite: a whole texture, or the rectangle of one that has the reference's id. */
    static Optional<Texture> sprite(Fields reference, UnityAssets assets, Losses losses) {
        long id = UnityObject.idIn(reference);
        List<Fields> sprites = assets.find(reference)
                .map(file -> assets.settings(file, "TextureImporter")
                        .part("spriteSheet")
                        .parts("sprites"))
                .orElse(List.of());
        // Before Unity 2019, a sprite's id followed from its place in the list.
        Optional<Fields> rectangle = IntStream.range(0, sprites.size())
                .filter(i -> sprites.get(i)
                        .text("internalID", String.valueOf(21_300_000 + 2 * i))
                        .equals(String.valueOf(id)))
                .mapToObj(i -> sprites.get(i).part("rect"))
                .findFirst();
        return read(reference, assets, losses)
                .map(UnityTexture::image)
                .map(image -> rectangle
                        .filter(_ -> !image.isBuiltIn())
                        .map(rect -> image.cropped(
                                image.fileName(),
                                rect.integer("x", 0),
                                image.height() - rect.integer("y", 0) - rect.integer("height", 1),
                                rect.integer("width", 1),
                                rect.integer("height", 1)))
                        .orElse(image));
    }

    private static UnityTexture imported(Texture file, Fields settings, Losses losses) {
        int alpha = settings.flag("grayScaleToAlpha", false) ? ALPHA_FROM_GREY : settings.integer("alphaUsage", 1);
        Texture image = switch (alpha) {
            case NO_ALPHA -> file.isOpaque() ? file : file.map(color -> color.withAlpha(1));
            case ALPHA_FROM_GREY -> file.map(color -> color.withAlpha((color.r() + color.g() + color.b()) / 3));
            default -> file;
        };
        if (settings.part("textureSettings").integer("filterMode", -1) == 0) {
            losses.dropped(Impact.SLIGHT, "the texture's point filter");
        }
        boolean isSliced = settings.integer("textureShape", 1) > 2 && !image.isBuiltIn();
        return new UnityTexture(
                settings.part("mipmaps").flag("sRGBTexture", true) ? image : image.map(SrgbColor::encoded),
                isSliced ? Math.clamp(settings.integer("flipbookColumns", 1), 1, MAX_TILES) : 1,
                isSliced ? Math.clamp(settings.integer("flipbookRows", 1), 1, MAX_TILES) : 1);
    }

    UnityTexture withAlphaFromBrightness() {
        return new UnityTexture(image.map(color -> color.withAlpha(color.brightest())), columns, rows);
    }
}
