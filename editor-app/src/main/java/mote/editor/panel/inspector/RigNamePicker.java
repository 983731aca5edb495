package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.Region;
import mote.editor.model.document.Document;
import mote.editor.model.edit.StageEdits;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.Node;
import mote.model.asset.LoadedAssets;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Scenario;
import mote.model.project.StageModel;

/** Picks a socket from the bones on the stage, or a stage model's animation from those in its file. */
final class RigNamePicker extends ValueEditor {
    private static final String NONE = "None";
    private final DropDown dropDown = new DropDown(this::items);

    RigNamePicker(PropertyItem item) {
        super(item);
    }

    static boolean appliesTo(Node property) {
        return switch (Objects.requireNonNull(property.parent()).value()) {
            case EmitterLaunch _, Effect _, Scenario.Step _ ->
                property.address().last().equals("socket");
            case null, default -> property.parent().value() instanceof StageModel;
        };
    }

    @Override
    public Region getEditor() {
        return dropDown;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        dropDown.show(values.value().equals("") ? NONE : (String) values.value(), values.isMixed());
    }

    private List<SearchItem> items() {
        Document document = propertyItem.context().document();
        LoadedAssets assets = document.assets().get();
        List<SearchItem> items = new ArrayList<>(List.of(item(NONE, "")));
        if (Objects.requireNonNull(getValue().first().parent()).value() instanceof StageModel model) {
            StageEdits.rigOf(model, document.project(), assets)
                    .ifPresent(rig -> rig.animations().forEach(name -> items.add(item(name, name))));
        } else {
            StageEdits.bonesOf(document.project(), assets).forEach(name -> items.add(item(name, name)));
            items.add(SearchItem.of(
                    "Another name…",
                    () -> propertyItem
                            .context()
                            .prompts()
                            .askText(
                                    "Name of the socket in the game",
                                    (String) getValue().value(),
                                    "Use",
                                    propertyItem::setValue)));
        }
        return items;
    }

    private SearchItem item(String label, String name) {
        return SearchItem.of(label, () -> propertyItem.setValue(name))
                .currentIf(name.equals(getValue().value()));
    }
}
