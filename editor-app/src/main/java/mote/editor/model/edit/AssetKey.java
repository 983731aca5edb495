package mote.editor.model.edit;

import java.util.List;
import java.util.Optional;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;

/** Identifies an asset by its list and id. Unlike a JSON path, it stays valid when the list is reordered. */
public record AssetKey(String list, int id) {

    public static AssetKey emitter(int id) {
        return new AssetKey(AssetLibrary.EMITTERS, id);
    }

    public static AssetKey effect(int id) {
        return new AssetKey(AssetLibrary.EFFECTS, id);
    }

    public static List<AssetKey> allIn(Project project) {
        return ValueType.Struct.of(AssetLibrary.class).fields().stream()
                .flatMap(list ->
                        project.assets().list(list.key()).stream().map(asset -> new AssetKey(list.key(), asset.id())))
                .toList();
    }

    /** The asset that a node refers to, if it is a reference and is set. */
    public static Optional<AssetKey> referredToBy(Node node) {
        return node.presentType() instanceof ValueType.Reference(String list) && node.value() instanceof Integer id
                ? Optional.of(new AssetKey(list, id))
                : Optional.empty();
    }

    /** The asset that contains a path. */
    public static Optional<AssetKey> containing(JsonPath address, Project project) {
        List<String> steps = address.steps();
        if (steps.size() < 3 || !steps.getFirst().equals("assets")) {
            return Optional.empty();
        }
        List<Asset<?>> assets = project.assets().list(steps.get(1));
        int index = Integer.parseInt(steps.get(2));
        return index < assets.size()
                ? Optional.of(new AssetKey(steps.get(1), assets.get(index).id()))
                : Optional.empty();
    }

    public Optional<Asset<?>> in(Project project) {
        List<Asset<?>> assets = project.assets().list(list);
        int index = Asset.indexOf(assets, id);
        return index < 0 ? Optional.empty() : Optional.of(assets.get(index));
    }

    public JsonPath addressIn(Project project) {
        return project.assets().addressOf(list, id);
    }

    public Optional<Node> nodeIn(Node root) {
        return root.find(addressIn(Project.of(root)));
    }

    public boolean isEmitter() {
        return list.equals(AssetLibrary.EMITTERS);
    }

    public boolean isEffect() {
        return list.equals(AssetLibrary.EFFECTS);
    }

    /** Whether it is an image, a model or a sound. */
    public boolean isFile() {
        return list.equals(AssetLibrary.IMAGES) || list.equals(AssetLibrary.MODELS) || list.equals(AssetLibrary.SOUNDS);
    }

    public boolean isScenario() {
        return list.equals(AssetLibrary.SCENARIOS);
    }

    /** Whether it is a stage model or a scenario, which nothing refers to. */
    public boolean isOnStage() {
        return isScenario() || list.equals(AssetLibrary.STAGE_MODELS);
    }

    /** Whether users see it as a part of whatever uses it, like a force. */
    public boolean isPart() {
        return !isEmitter() && !isEffect() && !isFile() && !isOnStage();
    }
}
