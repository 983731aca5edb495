package mote.bake.output;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mote.bake.AlphaMode;
import mote.bake.BakeSettings;
import mote.base.json.Json;
import mote.base.json.JsonWriter;

/** TexturePacker's JSON hash, with the animations and anchors that PixiJS reads. */
final class TexturePackerJson implements EngineDescription {
    @Override
    public String ending() {
        return ".pixi.json";
    }

    @Override
    public String signature() {
        return "\"app\": " + JsonWriter.quote(MoteSignature.TEXT);
    }

    @Override
    public String print(Sheet sheet) {
        Map<String, Json> frames = new LinkedHashMap<>();
        Map<String, Json> animations = new LinkedHashMap<>();
        for (int direction = 0; direction < sheet.settings().directions(); direction++) {
            List<Json> names = new ArrayList<>();
            for (SheetLayout.Region region : sheet.regions(direction)) {
                String name = String.format(Locale.ROOT, "%s_%04d", sheet.animationName(direction), names.size());
                names.add(new Json.Text(name));
                frames.put(name, frame(sheet, region));
            }
            animations.put(sheet.animationName(direction), new Json.Items(names));
        }
        Json meta = Json.Members.EMPTY
                .with("app", new Json.Text(MoteSignature.TEXT))
                .with("image", new Json.Text(sheet.image()))
                .with("format", new Json.Text("RGBA8888"))
                .with(
                        "size",
                        withSize(
                                Json.Members.EMPTY,
                                sheet.layout().width(),
                                sheet.layout().height()))
                .with("scale", new Json.Text("1"))
                .with("frameRate", Json.Numeral.of((float) sheet.baked().rate()))
                .with("loop", Json.of(sheet.settings().timing().loop()))
                .with(
                        "premultipliedAlpha",
                        Json.of(sheet.settings().alphaMode() == AlphaMode.Alpha.GAMMA_PREMULTIPLIED));
        return JsonWriter.print(Json.Members.EMPTY
                .with("meta", meta)
                .with("animations", new Json.Members(animations))
                .with("frames", new Json.Members(frames)));
    }

    private static Json frame(Sheet sheet, SheetLayout.Region region) {
        BakeSettings settings = sheet.settings();
        return Json.Members.EMPTY
                .with("frame", withSize(point(region.x(), region.y()), region.width(), region.height()))
                .with("rotated", Json.of(false))
                .with("trimmed", Json.of(region.width() < settings.width() || region.height() < settings.height()))
                .with("spriteSourceSize", withSize(point(region.left(), region.top()), region.width(), region.height()))
                .with("sourceSize", withSize(Json.Members.EMPTY, settings.width(), settings.height()))
                .with("anchor", sheet.pivot().toJson())
                .with("duration", Json.Numeral.of((float) (1000 / sheet.baked().rate())));
    }

    private static Json.Members point(int x, int y) {
        return Json.Members.EMPTY.with("x", Json.Numeral.of(x)).with("y", Json.Numeral.of(y));
    }

    private static Json withSize(Json.Members object, int width, int height) {
        return object.with("w", Json.Numeral.of(width)).with("h", Json.Numeral.of(height));
    }
}
