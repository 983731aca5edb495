package mote.bake.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import mote.base.json.Json;

/**
 * How a sheet that Mote has baked is cut and played.
 *
 * @param rate in frames a second
 */
public record BakedSheet(int columns, int rows, int frames, float rate, boolean loops, boolean isPremultiplied) {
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
                            new Json.Text("premultiplied").equals(json.get("alpha"))))
                    .filter(sheet -> sheet.columns > 0 && sheet.rows > 0 && sheet.frames > 0);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static double number(Json.Members json, String key) {
        return json.get(key) instanceof Json.Numeral number ? Double.parseDouble(number.digits()) : 0;
    }
}
