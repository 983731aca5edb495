package mote.interop.importer.gdx;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.SourceFiles;

/** Finds regions in the texture atlases that libGDX's packer writes, in their old and their new syntax. */
final class GdxAtlas {
    private record Region(String page, String name, Map<String, String> values) {
        /** Returns one of the numbers of the first key that it has. */
        int number(String key, int index, int fallback) {
            String[] numbers = values.getOrDefault(key, "").split("\\s*,\\s*", -1);
            return index < numbers.length && numbers[index].matches("-?\\d{1,9}")
                    ? Integer.parseInt(numbers[index])
                    : fallback;
        }
    }

    private GdxAtlas() {}

    /** Returns the first region of a name, upright and with the margins that packing stripped from it. */
    static Optional<Texture> find(Path atlas, String name, SourceFiles files, Losses losses) {
        return regionsIn(files.head(atlas, ImportLimits.MAX_BYTES)).stream()
                .filter(region -> SourceFiles.nameIn(region.name()).equals(name)
                        || (SourceFiles.nameIn(region.name()) + "_" + region.number("index", 0, -1)).equals(name))
                .findFirst()
                .flatMap(region -> files.find(atlas.resolveSibling(""), region.page())
                        .map(page -> Texture.read(page, files, losses))
                        .map(page -> page.isBuiltIn() ? page : cut(page, region, name)));
    }

    private static Texture cut(Texture page, Region region, String name) {
        int x = region.number("bounds", 0, region.number("xy", 0, 0));
        int y = region.number("bounds", 1, region.number("xy", 1, 0));
        int width = region.number("bounds", 2, region.number("size", 0, 1));
        int height = region.number("bounds", 3, region.number("size", 1, 1));
        Texture packed = Set.of("true", "90").contains(region.values().getOrDefault("rotate", ""))
                ? page.cropped(name, x, y, /* width= */ height, /* height= */ width)
                        .turned(true, 1, 1)
                : page.cropped(name, x, y, width, height);
        int fullWidth = region.number("offsets", 2, region.number("orig", 0, width));
        int fullHeight = region.number("offsets", 3, region.number("orig", 1, height));
        int left = region.number("offsets", 0, region.number("offset", 0, 0));
        int bottom = region.number("offsets", 1, region.number("offset", 1, 0));
        return packed.cropped(name + ".png", -left, height + bottom - fullHeight, fullWidth, fullHeight);
    }

    /** A page's name follows an empty line, and a region's is any other line without a colon. */
    private static List<Region> regionsIn(String text) {
        List<Region> regions = new ArrayList<>();
        String page = "";
        Map<String, String> values = new HashMap<>();
        for (String line : text.lines().map(String::strip).toList()) {
            int colon = line.indexOf(':');
            if (colon >= 0) {
                values.put(
                        line.substring(0, colon).strip(),
                        line.substring(colon + 1).strip());
                continue;
            }
            values = new HashMap<>();
            if (line.isEmpty() || page.isEmpty()) {
                page = line;
            } else {
                regions.add(new Region(page, line, values));
            }
        }
        return regions;
    }
}
