package mote.interop.merge;

import java.util.List;
import java.util.Optional;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import org.jspecify.annotations.Nullable;

/**
 * Something that both sides of a merge changed, each in its own way.
 *
 * @param place in words, such as {@code emitter "Sparks" › Emission › Constant rate › Rate}
 * @param path keys, and {@code #} with an id for a list's entry, so that it holds through later edits
 */
public record MergeConflict(String place, JsonPath path, Option ours, Option theirs) {
    /**
     * What one side made of it.
     *
     * @param value what choosing it puts at the path, where JSON's null removes what is there; null if that stays
     * @param deletes the assets that choosing it deletes: the one at the path, and then its parts
     */
    public record Option(String summary, @Nullable Json value, List<AssetId> deletes) {
        private Json toJson() {
            Json.Members json = Json.Members.EMPTY.with("summary", new Json.Text(summary));
            if (value != null) {
                json = json.with("value", value);
            }
            List<Json> paths = deletes.stream()
                    .<Json>map(asset -> new Json.Text(pathOf(asset).toString()))
                    .toList();
            return paths.isEmpty() ? json : json.with("deletes", new Json.Items(paths));
        }

        private static Option of(@Nullable Json json) {
            Json.Members object = Json.Members.of(json);
            return new Option(
                    textOf(object.get("summary")),
                    object.get("value"),
                    JsonTypes.itemsOf(object.get("deletes")).stream()
                            .flatMap(path -> assetAt(JsonPath.parse(textOf(path))).stream())
                            .toList());
        }
    }

    /** Returns the place and both values, as one sentence. */
    public String sentence() {
        return place + ": ours is " + ours.summary() + ", and theirs is " + theirs.summary();
    }

    static JsonPath pathOf(AssetId asset) {
        return AssetLibrary.addressOf(asset.list()).then(stepTo(asset.id()));
    }

    static String stepTo(int id) {
        return "#" + Integer.toUnsignedString(id);
    }

    /** Returns the asset that a path leads into. */
    static Optional<AssetId> assetAt(JsonPath path) {
        List<String> steps = path.steps();
        return steps.size() >= 3
                        && steps.getFirst().equals(SavedProject.ASSETS)
                        && steps.get(2).matches("#\\d{1,10}")
                ? Optional.of(new AssetId(
                        steps.get(1), (int) Long.parseLong(steps.get(2).substring(1))))
                : Optional.empty();
    }

    Json toJson() {
        return Json.Members.EMPTY
                .with("place", new Json.Text(place))
                .with(
                        "path",
                        new Json.Items(
                                path.steps().stream().<Json>map(Json.Text::new).toList()))
                .with("ours", ours.toJson())
                .with("theirs", theirs.toJson());
    }

    static MergeConflict of(Json json) {
        Json.Members object = Json.Members.of(json);
        return new MergeConflict(
                textOf(object.get("place")),
                new JsonPath(JsonTypes.itemsOf(object.get("path")).stream()
                        .map(MergeConflict::textOf)
                        .toList()),
                Option.of(object.get("ours")),
                Option.of(object.get("theirs")));
    }

    private static String textOf(@Nullable Json json) {
        return json instanceof Json.Text(String text) ? text : "";
    }
}
