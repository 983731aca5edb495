package mote.bake.output;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mote.bake.AlphaMode;
import mote.bake.BakePass;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.bake.BitDepth;
import mote.base.json.Json;
import mote.base.json.JsonWriter;

/** The JSON that tells a game how to cut, time and blend the frames. */
final class FlipbookDescription {
    static final String KEY = "moteFlipbook";
    static final String SOFTWARE = "software";

    private static final int VERSION = 1;

    private FlipbookDescription() {}

    static String of(Sheet sheet) {
        SheetLayout layout = sheet.layout();
        SheetGrid grid = layout.grid();
        Json.Members head = Json.Members.EMPTY
                .with("image", new Json.Text(sheet.image()))
                .with("width", Json.Numeral.of(layout.width()))
                .with("height", Json.Numeral.of(layout.height()));
        head = grid == null
                ? head.with("packed", Json.of(true))
                : head.with("columns", Json.Numeral.of(grid.columns())).with("rows", Json.Numeral.of(grid.rows()));
        head = head.with("padding", Json.Numeral.of(layout.padding()));
        if (sheet.settings().directions() > 1) {
            head = head.with("directions", Json.Numeral.of(sheet.settings().directions()));
        }
        for (BakePass pass : sheet.settings().passes().all()) {
            head = head.with("passes", Json.Members.of(head.get("passes")).with(pass.key(), describe(sheet, pass)));
        }
        return print(sheet.baked(), head, frame -> describe(layout.regions().get(frame), grid == null));
    }

    private static Json.Members describe(SheetLayout.Region region, boolean isTrimmed) {
        Json.Members corner =
                Json.Members.EMPTY.with("x", Json.Numeral.of(region.x())).with("y", Json.Numeral.of(region.y()));
        return !isTrimmed
                ? corner
                : corner.with("width", Json.Numeral.of(region.width()))
                        .with("height", Json.Numeral.of(region.height()))
                        .with("left", Json.Numeral.of(region.left()))
                        .with("top", Json.Numeral.of(region.top()));
    }

    private static Json describe(Sheet sheet, BakePass pass) {
        Json.Members image = Json.Members.EMPTY.with("image", new Json.Text(Sheet.passName(sheet.image(), pass)));
        Json.Members vectors = image.with("colorSpace", new Json.Text("linear"))
                .with("green", new Json.Text(sheet.settings().passes().greenIsDown() ? "down" : "up"));
        return switch (pass) {
            case EMISSIVE -> image.with("colorSpace", colorSpace(sheet.settings()));
            case NORMAL -> vectors;
            case MOTION -> {
                SheetGrid grid = Objects.requireNonNull(sheet.layout().grid());
                float strength = sheet.baked().motionStrength();
                yield vectors.with("strength", Json.Numeral.of(strength))
                        .with(
                                "uvStrength",
                                new FramePlacement.Pair(strength / grid.columns(), strength / grid.rows()).toJson());
            }
        };
    }

    private static Json colorSpace(BakeSettings settings) {
        return new Json.Text(settings.depth() == BitDepth.HALF_FLOAT ? "linear" : "sRGB");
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
        all.put("frameCount", Json.Numeral.of(baked.framesPerDirection()));
        all.put("framesPerSecond", Json.Numeral.of((float) baked.rate()));
        all.put("loop", Json.of(settings.timing().loop()));
        all.put(
                "alpha",
                new Json.Text(
                        settings.alphaMode() instanceof AlphaMode.Opaque
                                ? "opaque"
                                : settings.alphaMode().isStraight() ? "straight" : "premultiplied"));
        all.put("bitsPerChannel", Json.Numeral.of(settings.depth().bits()));
        all.put("colorSpace", colorSpace(settings));
        all.put("blendSpace", new Json.Text(settings.alphaMode().blendsInGamma() ? "sRGB" : "linear"));
        FramePlacement.of(baked).ifPresent(placement -> {
            all.put("pivot", placement.pivot().toJson());
            all.put("metres", placement.metres().toJson());
        });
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
}
