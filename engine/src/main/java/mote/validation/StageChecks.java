package mote.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.model.asset.ModelRig;
import mote.model.asset.TriangleMesh;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.StageModel;

/** Checks that the stage's models have the textures, animations and bones that the project asks of them. */
final class StageChecks {
    private final ValidationContext context;
    private final Set<String> bones = new HashSet<>();

    StageChecks(ValidationContext context) {
        this.context = context;
    }

    void run() {
        for (Asset<StageModel> placed :
                Asset.byId(context.library.stageModels()).values()) {
            context.assets
                    .model(context.project, placed.value().modelId())
                    .ifPresent(
                            mesh -> check(placed.value(), mesh, context.node(AssetLibrary.STAGE_MODELS, placed.id())));
        }
        // Without a character there is nothing to compare with, and only the game knows its bones.
        for (String list :
                bones.isEmpty() ? List.<String>of() : List.of(AssetLibrary.EFFECTS, AssetLibrary.SCENARIOS)) {
            context.root.find(AssetLibrary.addressOf(list)).orElseThrow().walk(this::checkSocket);
        }
    }

    private void check(StageModel model, TriangleMesh mesh, Node node) {
        ModelRig rig = mesh.rig();
        bones.addAll(rig == null ? List.of() : rig.bones());
        List<String> animations = rig == null ? List.of() : rig.animations();
        if (!model.animation().isEmpty() && !animations.contains(model.animation())) {
            warn(
                    node,
                    "animation",
                    "the model has no animation " + JsonWriter.quote(model.animation()) + "; it has "
                            + (animations.isEmpty() ? "none" : String.join(", ", animations)));
        }
        if (mesh.material() != null && !mesh.material().failure().isEmpty()) {
            warn(node, "modelId", mesh.material().failure() + "; put it beside the model");
        }
    }

    private void checkSocket(Node node) {
        if (node.value() instanceof String socket
                && node.address().last().equals("socket")
                && !socket.isEmpty()
                && !bones.contains(socket)) {
            context.report(
                    Problem.Level.WARNING,
                    node.address(),
                    "no model on the stage has a bone " + JsonWriter.quote(socket));
        }
    }

    private void warn(Node model, String key, String message) {
        context.report(Problem.Level.WARNING, model.child(key).orElseThrow().address(), message);
    }
}
