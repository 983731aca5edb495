package mote.bake.output;

import java.util.List;
import java.util.Locale;
import mote.bake.AlphaMode;
import mote.bake.BakeSettings;

/**
 * A texture atlas for libGDX 1.9.13 and later. That format has no animations, so the timing and the pivot are custom
 * values of each region, which must be whole numbers.
 */
final class LibGdxAtlas implements EngineDescription {
    @Override
    public String ending() {
        return ".atlas";
    }

    @Override
    public String signature() {
        return "\nsoftware: " + MoteSignature.TEXT + "\nsize";
    }

    @Override
    public String print(Sheet sheet) {
        BakeSettings settings = sheet.settings();
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                """
                %s%s: %d, %d
                format: RGBA8888
                filter: %s
                repeat: none
                pma: %b
                """,
                sheet.image(),
                signature(),
                sheet.layout().width(),
                sheet.layout().height(),
                settings.isPixelArt() ? "Nearest, Nearest" : "Linear, Linear",
                settings.alphaMode() == AlphaMode.Alpha.GAMMA_PREMULTIPLIED));
        for (int direction = 0; direction < settings.directions(); direction++) {
            List<SheetLayout.Region> regions = sheet.regions(direction);
            for (int index = 0; index < regions.size(); index++) {
                SheetLayout.Region region = regions.get(index);
                // Offsets and the pivot are from the bottom left.
                text.append(String.format(
                        Locale.ROOT,
                        """
                        %s
                          index: %d
                          bounds: %d, %d, %d, %d
                          offsets: %d, %d, %d, %d
                          pivot: %d, %d
                          microseconds: %d
                          loop: %d
                        """,
                        sheet.animationName(direction),
                        index,
                        region.x(),
                        region.y(),
                        region.width(),
                        region.height(),
                        region.left(),
                        settings.height() - region.top() - region.height(),
                        settings.width(),
                        settings.height(),
                        sheet.pivotX(),
                        settings.height() - sheet.pivotY(),
                        Math.round(1e6 / sheet.baked().rate()),
                        settings.timing().loop() ? 1 : 0));
            }
        }
        return text.toString();
    }
}
