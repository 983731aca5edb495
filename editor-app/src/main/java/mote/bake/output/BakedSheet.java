package mote.bake.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import mote.bake.BakePass;
import mote.base.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * How a sheet that Mote has baked is cut and played.
 *
 * @param rate in frames a second
 * @param motion null unless it has motion vectors that Mote can play
 */
public record BakedSheet(
        int columns,
        int rows,
        int frames,
        float rate,
        boolean loops,
        boolean isPremultiplied,
        @Nullable Motion motion) {
    /** The name of the motion vectors' image, which is beside the sheet, and their strength. */
    public record Motion(String image, float strength) {}
    /** Reads the description beside an image; empty if there is none that can be used. */
    public static Optional<BakedSheet> describing(Path image) {
        try {
            return FlipbookDescriptionLocator.descriptionOf(image)
                    .map(json -> new BakedSheet(
                            (int) number(json, "columns"),
                            (int) number(json, "rows"),
                            (int) number(json, "frameCount"),
                            (float) number(json, "framesPerSecond"),
                            Json.of(true).equals(json.get("loop")),
                            new Json.Text("premultiplied").equals(json.get("alpha")),
                            motionOf(image, json)))
                    .filter(sheet -> sheet.columns > 0 && sheet.rows > 0 && sheet.frames > 0);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static @Nullable Motion motionOf(Path sheet, Json.Members json) {
        Json.Members motion =
                Json.Members.of(Json.Members.of(json.get("passes")).get(BakePass.MOTION.key()));
        String image = Sheet.passName(String.valueOf(sheet.getFileName()), BakePass.MOTION);
        return new Json.Text("up").equals(motion.get("green")) && Files.isRegularFile(sheet.resolveSibling(image))
                ? new Motion(image, (float) number(motion, "strength"))
                : null;
    }

    private static double number(Json.Members json, String key) {
        return json.get(key) instanceof Json.Numeral number ? Double.parseDouble(number.digits()) : 0;
    }
}
