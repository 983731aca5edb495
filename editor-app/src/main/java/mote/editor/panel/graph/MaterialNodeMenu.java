package mote.editor.panel.graph;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.Vec2;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.MaterialEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.material.MaterialNode;
import mote.model.material.MaterialOutput;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.module.material.TextureNodes;
import org.jspecify.annotations.Nullable;

/** The nodes that can be added to a material's graph. */
final class MaterialNodeMenu {
    private MaterialNodeMenu() {}

    /** @param node what it will add, apart from any image */
    record Choice(
            String label,
            String category,
            String help,
            MaterialNode node,
            @Nullable Parameter parameter) {
        /** Returns the new node's id. */
        int addTo(ProjectDraft draft, AssetKey material, Vec2 position) {
            MaterialEdits edits = new MaterialEdits(draft, material);
            if (parameter != null) {
                return edits.addParameter(parameter, position);
            }
            return edits.add(
                    node instanceof TextureNodes.Texture texture
                            ? RecordCopies.with(
                                    texture,
                                    "imageId",
                                    new AssetCreator(draft).noise().id())
                            : node,
                    position);
        }
    }

    static List<Choice> choices(Schema schema, Project project) {
        List<Choice> choices = new ArrayList<>();
        for (ModuleVariant variant : schema.variants(new ValueType.Family(MaterialNode.class, null))) {
            MaterialNode plain = (MaterialNode) new DefaultValues(schema).of(variant);
            for (MaterialNode node : plain instanceof MaterialOutput ? List.<MaterialNode>of() : optionsOf(plain)) {
                choices.add(new Choice(
                        MaterialNodeView.titleOf(node), MaterialNodeView.categoryOf(node), variant.help(), node, null));
            }
        }
        project.parameters()
                .forEach(parameter -> choices.add(new Choice(
                        parameter.name(),
                        "Parameter",
                        "What the game sets it to.",
                        MaterialEdits.nodeFor(parameter),
                        parameter)));
        return choices;
    }

    /** A node that starts with a choice is offered once for each option. */
    private static List<MaterialNode> optionsOf(MaterialNode node) {
        List<Field> fields = node.properties();
        return !fields.isEmpty() && fields.getFirst().type() instanceof ValueType.Choice choice
                ? choice.options().stream()
                        .map(option -> (MaterialNode) RecordCopies.with(
                                (Record) node, fields.getFirst().key(), option))
                        .toList()
                : List.of(node);
    }
}
