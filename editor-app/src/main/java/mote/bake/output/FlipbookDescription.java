package mote.bake.output;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mote.bake.AlphaMode;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.render.element.Viewpoint;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/** The JSON that tells a game how to cut, time and blend the frames. */
final class FlipbookDescription {
    static final String KEY = "moteFlipbook";
    static final String SOFTWARE = "software";

    private static final int VERSION = 1;

    private FlipbookDescription() {}

    static String of(BakedFrames baked, FlipbookFormat sheet, String image) {
        Json.Members layout = Json.Members.EMPTY
                .with("image", new Json.Text(image))
                .with("width", Json.Numeral.of(sheet.width()))
                .with("height", Json.Numeral.of(sheet.height()))
                .with("columns", Json.Numeral.of(sheet.columns()))
                .with("rows", Json.Numeral.of(sheet.rows()))
                .with("padding", Json.Numeral.of(sheet.padding()));
        return print(
                baked,
                layout,
                frame -> Json.Members.EMPTY
                        .with("x", Json.Numeral.of(sheet.left(frame)))
                        .with("y", Json.Numeral.of(sheet.top(frame))));
    }

    /** Of a {@link PngSequenceFormat}. */
    static String of(BakedFrames baked) {
        return print(
                baked,
                Json.Members.EMPTY,
                frame -> Json.Members.EMPTY.with("image", new Json.Text(PngSequenceFormat.nameOf(frame))));
    }

    private static String print(BakedFrames baked, Json.Members layout, IntFunction<Json.Members> place) {
        BakeSettings settings = baked.settings();
        List<BakedFrames.Frame> frames = baked.frames();
        Map<String, Json> all = new LinkedHashMap<>();
        all.put(KEY, Json.Numeral.of(VERSION));
        all.put(SOFTWARE, new Json.Text(MoteSignature.TEXT));
        all.putAll(layout.members());
        all.put("frameWidth", Json.Numeral.of(settings.width()));
        all.put("frameHeight", Json.Numeral.of(settings.height()));
        all.put("frameCount", Json.Numeral.of(frames.size()));
        all.put("framesPerSecond", Json.Numeral.of((float) baked.rate()));
        all.put("loop", Json.of(settings.timing().loop()));
        all.put(
                "alpha",
                new Json.Text(
                        settings.alphaMode() instanceof AlphaMode.Alpha alpha
                                ? alpha.name().toLowerCase(Locale.ROOT)
                                : "opaque"));
        all.put("bitsPerChannel", Json.Numeral.of(settings.depth().bits()));
        all.put("colorSpace", new Json.Text("sRGB"));
        all.put("blendSpace", new Json.Text("linear"));
        placeInWorld(baked, all);
        all.put(
                "approximated",
                new Json.Items(baked.approximations().stream()
                        .<Json>map(Json.Text::new)
                        .toList()));
        all.put(
                "frames",
                new Json.Items(IntStream.range(0, frames.size())
                        .<Json>mapToObj(frame -> place.apply(frame).with("time", Json.Numeral.of((float)
                                frames.get(frame).time())))
                        .toList()));
        return JsonWriter.print(new Json.Members(all));
    }

    /** Where the effect's origin is in a frame, and how large a frame is there; unless it is behind the camera. */
    private static void placeInWorld(BakedFrames baked, Map<String, Json> all) {
        Viewpoint camera = baked.camera();
        Matrix4f projection = camera.projection(
                (float) baked.settings().width() / baked.settings().height(), new Matrix4f());
        Vector4f origin =
                new Vector4f(0, 0, 0, 1).mul(camera.view(new Matrix4f())).mul(projection);
        if (origin.w > Viewpoint.NEAR) {
            all.put("pivot", pair(0.5f + origin.x / origin.w / 2, 0.5f - origin.y / origin.w / 2));
            all.put("metres", pair(2 * origin.w / projection.m00(), 2 * origin.w / projection.m11()));
        }
    }

    private static Json pair(float x, float y) {
        return Json.Members.EMPTY.with("x", rounded(x)).with("y", rounded(y));
    }

    private static Json rounded(float value) {
        return Json.Numeral.of((float) (Math.round(value * 1e4) / 1e4));
    }
}
