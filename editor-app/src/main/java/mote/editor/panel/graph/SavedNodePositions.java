package mote.editor.panel.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.model.project.Project;

/** The nodes' positions, as saved in a project's {@code editor} block: {@code "graph": {"forceFields/3": [x, y]}}. */
final class SavedNodePositions {
    private static final String KEY = "graph";

    private SavedNodePositions() {}

    /** An asset's saved position; empty unless it is two numbers in a sensible range. */
    static Optional<Point2D> of(AssetKey asset, Project project) {
        return Json.Members.of(Json.Members.of(project.editor()).get(KEY)).get(keyOf(asset))
                                instanceof Json.Items(List<Json> pair)
                        && pair.size() == 2
                        && pair.get(0) instanceof Json.Numeral x
                        && pair.get(1) instanceof Json.Numeral y
                        && Math.abs(x.value()) + Math.abs(y.value()) < 1e6
                ? Optional.of(new Point2D(x.value(), y.value()))
                : Optional.empty();
    }

    /**
     * Saves positions, keeping the rest of the block and the positions of other assets that are still in the project.
     */
    static void save(ProjectDraft draft, Map<AssetKey, Point2D> positions) {
        Map<String, Json> saved = new LinkedHashMap<>();
        for (AssetKey asset : new GraphModel(draft.root()).assets()) {
            Optional.ofNullable(positions.get(asset))
                    .or(() -> of(asset, draft.project()))
                    .ifPresent(position -> saved.put(
                            keyOf(asset),
                            new Json.Items(List.of(
                                    Json.Numeral.of(Math.round(position.getX())),
                                    Json.Numeral.of(Math.round(position.getY()))))));
        }
        draft.set(
                JsonPath.ROOT.then("editor"),
                Json.Members.of(draft.project().editor()).with(KEY, new Json.Members(saved)));
    }

    private static String keyOf(AssetKey asset) {
        return asset.list() + "/" + Integer.toUnsignedString(asset.id());
    }
}
