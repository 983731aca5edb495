package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.Region;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.GroupEdits;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.Node;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;

/** Picks which of its effect's groups a launch moves with. */
final class LaunchGroupPicker extends ValueEditor {
    private static final String NONE = "None";
    private final DropDown dropDown = new DropDown(this::items);

    LaunchGroupPicker(PropertyItem item) {
        super(item);
    }

    static boolean appliesTo(Node property) {
        return Objects.requireNonNull(property.parent()).value() instanceof EmitterLaunch
                && property.address().last().equals("group");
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
        Project project = propertyItem.context().document().project();
        AssetKey effect =
                AssetKey.containing(getValue().first().address(), project).orElseThrow();
        List<SearchItem> items = new ArrayList<>(List.of(item(NONE, "")));
        GroupEdits.namesIn(effect, project).forEach(name -> items.add(item(name, name)));
        items.add(SearchItem.of("New group", () -> joinNew(effect)));
        return items;
    }

    private SearchItem item(String label, String name) {
        return SearchItem.of(label, () -> propertyItem.setValue(name))
                .currentIf(name.equals(getValue().value()));
    }

    private void joinNew(AssetKey effect) {
        String name =
                GroupEdits.uniqueName(effect, propertyItem.context().document().project());
        propertyItem.edit(
                "Group", getValue(), (draft, group) -> GroupEdits.join(draft, effect, List.of(group.parent()), name));
    }
}
